/** The end of a market week: how it went, the build, the best potion, and another go. */
import { useEffect } from 'preact/hooks';
import { HungList } from '#src/charms/ui/HungList.tsx';
import { MARKET_PARAMETER, spellWeek } from '#src/market/link.ts';
import type { MarketView } from '#src/market/view/market.ts';
import { newStamp } from '#src/save/autosaver.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Steps } from '#src/ui/parts/Marks.tsx';
import { linkTo, Share } from '#src/ui/parts/Share.tsx';
import { type Ui, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

function noteWeek(ui: Ui, { seed, kit, step, state, stars, best }: MarketView): void {
  const { day, hooks } = ui.view.peek();
  if (day.isTuned) return;
  const charms = hooks.charms.map(({ id }) => id);
  ui.noteProgress({
    marketWins: state === 'won' ? { [kit]: step } : {},
    marketWeeks: [{ at: Date.now(), seed, kit, step, state, day: day.day, stars, potency: best?.potency ?? 0, charms }],
  });
}

export function useWeekOver(): void {
  const ui = useUi();
  const { market } = ui.view.value;
  const isDue = ui.screen.value === 'shop' && market?.isOver === true && ui.dialogs.value.length === 0;
  useEffect(() => {
    if (!isDue) return;
    noteWeek(ui, market);
    ui.open({ kind: 'weekOver' });
  }, [isDue]);
}

function verdictOf(ui: Ui, { state, stars, quota, step }: MarketView): string {
  if (state === 'short of stars' && quota)
    return t('week.short', { stars, quota: quota.stars, day: quota.day, short: quota.stars - stars });
  const result = ui.read.festivals().at(0);
  if (!result) return t('week.stayedHome');
  const { keeper, rival } = result.totals;
  if (state !== 'won') return t('week.outbrewed', { keeper, rival, short: rival - keeper });
  return t('week.won', { keeper, rival, next: step + 1, hasNext: step < ui.read.content().steps.size });
}

export function WeekOverWindow() {
  const ui = useUi();
  const shell = useShell();
  const { market } = ui.view.value;
  if (!market) return null;
  const { kit, step, state, best } = market;
  const { kits, steps } = shell.shipped;
  const isWon = state === 'won';
  const week = t('week.name', { kit: kits.get(kit)?.name ?? kit, step });
  const nextStep = Math.min(steps.size, step + Number(isWon));
  const buttons = (
    <>
      <Choice onClick={() => shell.quitToTitle()}>{t('menu.quit')}</Choice>
      <Choice onClick={() => ui.open({ kind: 'market' })}>{t('week.otherKit')}</Choice>
      {kits.has(kit) && (
        <Choice look="gold" onClick={() => shell.playMarket({ kit, step: nextStep, seed: newStamp() })}>
          {nextStep > step ? t('week.nextStep', { step: nextStep }) : t('week.again')}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={t('week.title', { isWon })} class="broad week-over" closeLabel={null} buttons={buttons}>
      <div class="tale">
        <small>{week}</small>
        <p>{verdictOf(ui, market)}</p>
        <HungList />
      </div>
      {best && (
        <div class="page">
          <h3>{t('week.best', { potency: best.potency, day: best.day })}</h3>
          <Steps recipe={ui.read.recipe(best.recipe)} />
        </div>
      )}
      <Share
        label={t('week.share')}
        text={`${t('title.name')}: ${week}. ${linkTo(MARKET_PARAMETER, spellWeek(market))}`}
      />
    </Window>
  );
}
