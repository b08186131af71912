/** What a run came to, on coming back or on waking upstairs. */
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Finds } from './Finds.tsx';
import type { Homecoming } from './late-screens.ts';

function Reward({ id }: { id: string }) {
  const { art, read } = useUi();
  const { buildings, statuses } = read.content();
  const { name = '', shopStatus = '' } = buildings.get(id) ?? {};
  return (
    <p class="reward">
      <img src={art.prop(id)} alt="" />
      <span>
        <b>{t('cellar.haul.reward', { name })}</b> {statuses.get(shopStatus)?.text}
      </span>
    </p>
  );
}

export function HaulWindow({ hasFainted, depth, haul, lost, rewards, casket }: Homecoming) {
  const ui = useUi();
  const { toUnpack, actions } = ui.view.value.day;
  const title = hasFainted ? t('cellar.haul.fainted') : t('cellar.haul.home');
  const unpack = toUnpack > 0 && (
    <Choice look="gold" onClick={() => ui.goAndSend(actions.unpack.command)}>
      {t('step.unpack')}
    </Choice>
  );
  const open = casket === 'kept' && ui.view.value.draft && (
    <Choice look="gold" onClick={() => ui.open({ kind: 'draft' })}>
      {t('cellar.haul.open')}
    </Choice>
  );
  return (
    <Window title={title} class="broad haul" closeLabel={t('window.close')} buttons={open || unpack}>
      <p>{t('cellar.haul.story', { hasFainted, depth, kinds: haul.length })}</p>
      {haul.length > 0 && <Finds finds={haul} />}
      {casket && (
        <p class="reward">
          <Icon name="crown" /> <b>{t('cellar.haul.casket', { isKept: casket === 'kept' })}</b>
        </p>
      )}
      {rewards.map((id) => (
        <Reward key={id} id={id} />
      ))}
      {lost.length > 0 && (
        <div class="left-behind">
          <h3>{t('cellar.haul.lost')}</h3>
          <Finds finds={lost} />
        </div>
      )}
    </Window>
  );
}
