/** Reads about a market week. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { dayOf, isMarket, isOnStage, shopOf, tuned } from '#systems/core/index.ts';
import { diceFor, shuffled } from '#systems/core/rules/index.ts';
import { MARKET } from './tuning.ts';

/** The last day is the contest's. */
export const TRADING_DAYS = DAYS_PER_WEEK - 1;

export const marketOf = (world: World): RowOf<'Market'> | null =>
  isMarket(world) ? read(world.components.Market, shopOf(world)) : null;

/** Once the keeper has left the stage. */
export const isWeekOver = (world: World): boolean => (marketOf(world)?.state ?? 'open') !== 'open' && !isOnStage(world);

/** The stars of the whole week so far that this day's closing asks for, so that a good day covers a poor one. */
export function quotaOn(world: World, day: number): number {
  const shareOf = (_: unknown, past: number) =>
    Math.floor(tuned(world, MARKET.firstQuota) + tuned(world, MARKET.quotaRise) * past);
  return Array.from({ length: Math.min(day, TRADING_DAYS) }, shareOf).reduce((sum, share) => sum + share, 0);
}

/** Of today's quota. */
export const starsShort = (world: World): number =>
  Math.max(0, quotaOn(world, dayOf(world)) - world.components.Ledger.allTime[shopOf(world)].stars);

/** An id, or empty. None comes twice in a week. */
export function twistOn(world: World, day: number): string {
  const every = tuned(world, MARKET.twistEvery);
  if (day === 1 || day > TRADING_DAYS || every === 0 || (day - 1) % every !== 0) return '';
  const dice = diceFor(`market twists ${world.components.Dice.seed[shopOf(world)]}`);
  return shuffled(dice, [...world.content.twists.keys()]).at(day - 2) ?? '';
}
