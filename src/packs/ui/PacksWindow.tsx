/** Chooses the packs that a new game starts with. */
import type { ReadonlySignal, Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Fault, placeText } from '#src/content/faults.ts';
import { type Pack, rowsOfPack } from '#src/packs/pack.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { useShell } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';

export interface PackChoices {
  /** In the order in which they are laid. */
  readonly chosen: ReadonlySignal<readonly Pack[]>;
  /** Why the latest change was refused. */
  readonly faults: Signal<readonly Fault[]>;
  /** Whether an earlier release has left sheets in this browser. */
  readonly hasOwn: boolean;
  pickFiles(): void;
  pickFolder(): void;
  addExample(): void;
  addOwn(): void;
  remove(name: string): void;
}

const MOST_FAULTS_SHOWN = 20;

function Faults({ faults }: { faults: readonly Fault[] }) {
  return (
    <div role="alert">
      {faults.length > 0 && <h3>{t('packs.refused', { count: faults.length })}</h3>}
      {faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => (
        <p>
          <b>{placeText(fault)}:</b> {fault.message}
        </p>
      ))}
    </div>
  );
}

export function PacksWindow() {
  const shell = useShell();
  const { packs } = shell;
  const chosen = packs.chosen.value;
  useEffect(() => () => void (packs.faults.value = []), []);
  const start = chosen.length > 0 && (
    <Choice look="gold" onClick={() => shell.newGame()}>
      {t('menu.newGame')}
    </Choice>
  );
  return (
    <Window title={t('packs.title')} class="broad" buttons={start}>
      <div class="page packs">
        <Faults faults={packs.faults.value} />
        <p>{t(chosen.length > 1 ? 'packs.order' : 'packs.intro')}</p>
        <ul class="entries" aria-live="polite">
          {chosen.map((pack) => (
            <li key={pack.name}>
              <div>
                <h3>{pack.name}</h3>
                <p>
                  {t('packs.rows', {
                    count: rowsOfPack(pack).length + Object.keys(pack.scripts ?? {}).length,
                    sheets: listed([...Object.keys(pack.sheets), ...(pack.scripts ? [t('packs.scripts')] : [])]),
                  })}
                </p>
              </div>
              <Choice onClick={() => packs.remove(pack.name)}>{t('packs.remove')}</Choice>
            </li>
          ))}
        </ul>
        <div class="moves">
          <Choice look="teal" onClick={() => packs.pickFiles()}>
            {t('packs.addFile')}
          </Choice>
          <Choice look="teal" onClick={() => packs.pickFolder()}>
            {t('packs.addFolder')}
          </Choice>
          <Choice onClick={() => packs.addExample()}>{t('packs.example')}</Choice>
          {packs.hasOwn && <Choice onClick={() => packs.addOwn()}>{t('packs.own')}</Choice>}
        </div>
      </div>
    </Window>
  );
}
