/** How a market week stands. */
import type { WeekChoice } from '#components/market/rows.ts';
import type { RowOf, World } from '#components/world.ts';
import { type TwistView, twistView } from '#src/festivals/view/festival.ts';
import { twistOf } from '#systems/brewing/index.ts';
import { dayOf, isOnStage, phaseOf, shopOf } from '#systems/core/index.ts';
import { isWeekOver, marketOf, quotaOn, TRADING_DAYS } from '#systems/market/index.ts';

export interface MarketView extends WeekChoice, Pick<RowOf<'Market'>, 'state' | 'best'> {
  readonly isOver: boolean;
  readonly stars: number;
  /** The next day on which stars are counted, and how many it takes; null when only the contest is left. */
  readonly quota: { readonly day: number; readonly stars: number } | null;
}

export function marketView(world: World): MarketView | null {
  const market = marketOf(world);
  if (!market) return null;
  const { Dice, Ledger } = world.components;
  const { kit, step, state, best } = market;
  const day = dayOf(world) + Number(phaseOf(world) === 'evening' && state === 'open');
  return {
    seed: Dice.seed[shopOf(world)],
    kit,
    step,
    state,
    best,
    isOver: isWeekOver(world),
    stars: Ledger.allTime[shopOf(world)].stars,
    quota: day > TRADING_DAYS ? null : { day, stars: quotaOn(world, day) },
  };
}

/** Off the stage: a market day's, or a puzzle's. */
export const shopTwistView = (world: World): TwistView | null =>
  isOnStage(world) ? null : twistView(world.content.twists.get(twistOf(world) ?? '') ?? null);
