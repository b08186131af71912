/** A draft: one charm of a few. It is picked and then taken, so that a slip of the finger takes none. */
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CharmView } from '#src/charms/view/card.ts';
import { isAtScene } from '#src/story/ui/late-story.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { useUi } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { CharmCard } from './CharmCard.tsx';
import { HungList } from './HungList.tsx';

/** Names the hung charms of its build. */
export function Match({ charm: { build } }: { charm: CharmView }) {
  const kin = useUi().view.value.hooks.charms.filter((hung) => build && hung.build?.id === build.id);
  if (kin.length > 0)
    return <b class="charm-match">{t('draft.match', { names: listed(kin.map(({ name }) => name)) })}</b>;
  return build && <small class="charm-hint">{build.text}</small>;
}

export function DraftWindow() {
  const ui = useUi();
  const { draft, hooks, festival } = ui.view.value;
  const offers = draft ?? [];
  const [pickedId, pick] = useState('');
  const picked = offers.find(({ id }) => id === pickedId);
  const isFull = hooks.charms.length >= hooks.open;

  function take(): void {
    if (!picked) return;
    ui.send(picked.take.command);
    ui.close();
    const isToSwap = isFull && !festival?.contest && ui.dialogs.peek().at(-1)?.kind !== 'charms';
    if (isToSwap) ui.open({ kind: 'charms' });
  }

  const taking = (
    <Button class="button gold" refusal={picked ? picked.take.refusal : { reason: 'none picked' }} onClick={take}>
      {picked ? t('draft.take', { name: picked.name }) : t('draft.pickOne')}
    </Button>
  );
  return (
    <Window title={t('draft.title')} class="widest" closeLabel={t('draft.later')} buttons={taking}>
      <p>{t(hooks.charms.length === 0 ? 'draft.first' : isFull ? 'draft.full' : 'draft.free')}</p>
      <div class="draft">
        {offers.map((charm) => (
          <button
            key={charm.id}
            type="button"
            aria-pressed={charm.id === pickedId}
            data-repeats
            onClick={() => pick(charm.id)}
          >
            <CharmCard charm={charm}>
              <Match charm={charm} />
            </CharmCard>
          </button>
        ))}
      </div>
      <HungList />
    </Window>
  );
}

/**
 * A draft comes up once nothing else is being told, and one that was put off comes up again as each part of the day
 * begins. On stage, the ceremony opens it.
 */
export function useDraftReminder(): void {
  const ui = useUi();
  const { draft, festival, day, news, cellar } = ui.view.value;
  const occasion = draft && `${day.day} ${day.phase} ${draft.map(({ id }) => id).join()}`;
  const shown = useRef<string | null>(null);
  const windows = ui.dialogs.value;
  const isBusy = Boolean(festival?.contest) || cellar.isDelving || day.phase === 'open' || day.isEndingDue;
  const isQuiet = ui.screen.value === 'shop' && !isBusy && !isAtScene(ui) && !news && windows.length === 0;
  if (windows.at(-1)?.kind === 'draft') shown.current = occasion;
  useEffect(() => {
    if (isQuiet && occasion && shown.current !== occasion) ui.open({ kind: 'draft' });
  }, [isQuiet, occasion]);
}
