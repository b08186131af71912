/** What a run came to, on coming back or on waking upstairs. */
import type { EventOf } from '#components/data/events.ts';
import { t } from '#rules/text.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { useUi } from '#src/ui/state.ts';
import { Finds } from './Finds.tsx';

export function HaulWindow({ end: { hasFainted, depth, haul, lost } }: { end: EventOf<'runEnded'> }) {
  const ui = useUi();
  const { toUnpack, actions } = ui.view.value.day;
  const title = hasFainted ? t('cellar.haul.fainted') : t('cellar.haul.home');
  const unpack = toUnpack > 0 && (
    <Choice look="gold" onClick={() => ui.goAndSend(actions.unpack.command)}>
      {t('step.unpack')}
    </Choice>
  );
  return (
    <Window title={title} class="broad haul" closeLabel={t('window.close')} buttons={unpack}>
      <p>{t('cellar.haul.story', { hasFainted, depth, kinds: haul.length })}</p>
      {haul.length > 0 && <Finds finds={haul} />}
      {lost.length > 0 && (
        <div class="left-behind">
          <h3>{t('cellar.haul.lost')}</h3>
          <Finds finds={lost} />
        </div>
      )}
    </Window>
  );
}
