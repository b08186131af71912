/** The book's page on the cellar: how a run goes, the controls, and what lives there. */
import { type Term, Terms } from '#src/ui/parts/Terms.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { useDelve } from './delve-state.ts';
import { type ButtonControl, BUTTONS } from './keys.ts';
import { LookPicture } from './LookPicture.tsx';
import { CELLAR_TIPS } from './tips.ts';
import { capFor, waysToPress } from './words.ts';

function Bestiary() {
  return (
    <ul class="bestiary">
      {[...useUi().read.content().creatures.values()].map(({ id, name, look, text }) => (
        <li key={id}>
          <LookPicture look={look} />
          <p>
            <b>{name}</b> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Guide() {
  const ui = useUi();
  const keys = useDelve().keys.value;
  const { spells, potions } = ui.read.content();
  const ways = waysToPress(ui.device.value, keys);
  const controls = (Object.keys(BUTTONS) as ButtonControl[]).map(
    (control): Term => [
      t(`cellar.control.${control}`),
      t('cellar.way.either', { key: capFor(control, 'keys', keys), button: capFor(control, 'pad', keys) }),
    ],
  );
  const magic = [...spells.values()].map(
    (row): Term => [
      row.kind === 'flavor' ? t(`stuff.${row.id}`) : potions.get(row.id)?.name,
      `${row.name}. ${row.text}`,
    ],
  );
  return (
    <>
      <p>{t('cellar.guide')}</p>
      <Terms terms={CELLAR_TIPS.map((tip) => [t(`cellar.tipTitle.${tip}`), t(`cellar.tip.${tip}`, ways)])} />
      <h3>{t('cellar.controls')}</h3>
      <p>{t('cellar.guide.aiming')}</p>
      <Terms terms={controls} />
      <h3>{t('cellar.spells')}</h3>
      <p>{t('cellar.guide.spells')}</p>
      <Terms terms={magic} />
      <h3>{t('cellar.creatures')}</h3>
      <Bestiary />
    </>
  );
}
