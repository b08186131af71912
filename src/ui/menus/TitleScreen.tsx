/** The title, with the living shop behind it. */
import { latestPlayed, marketDayIn } from '#src/save/library.ts';
import { RoomArea } from '#src/ui/hud/RoomArea.tsx';
import { useShell, useUi } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { SlotTrouble, summaryText } from './SaveWindows.tsx';
import { Choice } from './Window.tsx';

export function TitleScreen() {
  const ui = useUi();
  const shell = useShell();
  const latest = latestPlayed(shell.slots.value);
  const marketDay = marketDayIn(shell.slots.value);
  const packs = shell.packs.chosen.value;
  return (
    <div class="title">
      <header>
        <h1>{t('title.name')}</h1>
        <p>{t('title.motto')}</p>
      </header>
      {ui.layout.value === 'upright' && <RoomArea />}
      <nav aria-label={t('menu.main')}>
        {/* A reload also looks again for an earlier release's own sheets, which the saves may need. */}
        {shell.slotTrouble.value?.state === 'failed' && <SlotTrouble retry={() => location.reload()} />}
        {latest && (
          <Choice look="gold big captioned" onClick={() => shell.load(latest.slot)}>
            {t('menu.continue')}
            <small>{summaryText(latest.save)}</small>
          </Choice>
        )}
        <Choice
          look={`${latest ? 'teal' : 'gold big'} ${packs.length > 0 ? 'captioned' : ''}`}
          onClick={() => shell.newGame()}
        >
          {t('menu.newGame')}
          {packs.length > 0 && <small>{t('packs.with', { names: listed(packs.map(({ name }) => name)) })}</small>}
        </Choice>
        <Choice look={marketDay === null ? 'plum' : 'plum captioned'} onClick={() => ui.open({ kind: 'market' })}>
          {t('market.title')}
          {marketDay !== null && <small>{t('market.underWay', { day: marketDay })}</small>}
        </Choice>
        <Choice onClick={() => ui.open({ kind: 'puzzles' })}>{t('puzzles.title')}</Choice>
        <Choice onClick={() => ui.open({ kind: 'load' })}>{t('menu.load')}</Choice>
        <Choice onClick={() => ui.open({ kind: 'packs' })}>{t('packs.title')}</Choice>
        <Choice onClick={() => ui.open({ kind: 'options' })}>{t('menu.options')}</Choice>
        <Choice onClick={() => ui.open({ kind: 'credits' })}>{t('menu.credits')}</Choice>
        {ui.updates.isReady.value && (
          <Choice look="teal" onClick={() => ui.updates.apply()}>
            {t('menu.update')}
          </Choice>
        )}
      </nav>
    </div>
  );
}
