/** Reads about marks. They follow the rank and the conditions, and never the shelf. */
import { has, read } from '#components/entities.ts';
import type { ThreeMarks } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { type Tunable, tuned } from '#systems/core/index.ts';
import { rankOf } from '#systems/renown/index.ts';
import { askedBy } from './queries.ts';
import { type Asked, type HigherMarks, marksFor } from './rules/marks.ts';
import { MARKS } from './tuning.ts';

/** For an order of this least potency, if it were placed now. */
function marksToday(world: World, least: number, asked: readonly Asked[]): HigherMarks {
  const { second, third } = rankOf(world);
  const scaled = (mark: number, height: Tunable) => (mark * tuned(world, height)) / FULL_PERCENT;
  const usual = { second: scaled(second, MARKS.secondMarkHeight), third: scaled(third, MARKS.thirdMarkHeight) };
  return marksFor(least, usual, asked);
}

/** Their marks, or those that they are about to be given. */
export function marksOf(world: World, customer: Entity): ThreeMarks {
  const { Order, Marks } = world.components;
  const least = Order.potency[customer];
  const { second, third } = has(world, customer, Marks)
    ? read(Marks, customer)
    : marksToday(world, least, askedBy(world, customer));
  return [least, second, third];
}

/** False for a spare bottle of a brew that has already earned its renown. */
export function isRenownDue(world: World, potion: Entity): boolean {
  const { Batch } = world.components;
  return !has(world, potion, Batch) || !Batch.isRenowned[potion];
}

/** The most that a first mark may be, so that a keeper who falls behind still has three to climb. */
export function highestAsk(world: World, asked: readonly Asked[]): number {
  return Math.floor((marksToday(world, 0, asked).second * tuned(world, MARKS.firstMarkAtMost)) / FULL_PERCENT);
}
