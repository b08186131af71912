/** A draft: one charm of a few. It is picked and then taken, so that a slip of the finger takes none. */
import { useEffect, useState } from 'preact/hooks';
import { EffectText } from '#src/ingredients/ui/CardFace.tsx';
import { Window } from '#src/ui/menus/Window.tsx';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function DraftWindow() {
  const ui = useUi();
  const offers = ui.view.value.draft ?? [];
  const [pickedId, pick] = useState('');
  const picked = offers.find(({ id }) => id === pickedId);
  function take(): void {
    if (!picked) return;
    ui.send(picked.take.command);
    ui.close();
  }
  const taking = (
    <Button class="button gold" refusal={picked ? picked.take.refusal : { reason: 'none picked' }} onClick={take}>
      {picked ? t('draft.take', { name: picked.name }) : t('draft.pickOne')}
    </Button>
  );
  return (
    <Window title={t('draft.title')} class="broad" closeLabel={t('draft.later')} buttons={taking}>
      <p>{t('draft.intro', { strength: offers.at(0)?.strength ?? 0 })}</p>
      <div class="draft">
        {offers.map(({ id, name, icon, place, effects, text }) => (
          <button key={id} type="button" aria-pressed={id === pickedId} data-repeats onClick={() => pick(id)}>
            <span class={`charm charm-${place}`}>
              <Icon name={icon} />
            </span>
            <strong>{name}</strong>
            {effects.map((effect) => (
              <EffectText effect={effect} />
            ))}
            <i>{text}</i>
          </button>
        ))}
      </div>
    </Window>
  );
}

/** A draft that was put off comes up again as each part of the day begins. On stage, the ceremony opens it. */
export function useDraftReminder(): void {
  const ui = useUi();
  const { draft, festival, day } = ui.view.value;
  const isDue = ui.screen.value === 'shop' && draft !== null && !festival?.contest && day.phase !== 'open';
  useEffect(() => {
    if (isDue && !ui.dialogs.peek().some(({ kind }) => kind === 'draft')) ui.open({ kind: 'draft' });
  }, [isDue, day.phase]);
}
