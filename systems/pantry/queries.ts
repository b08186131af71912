/** Reads about the counter, the pantry, and what must stay in hand. */
import { each, has, read } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { isOnCounter } from '#systems/brewing/index.ts';
import { dayOf, isOnStage, isPuzzle, shopOf, tuned } from '#systems/core/index.ts';
import { ingredientsIn, shelfOf } from '#systems/ingredients/index.ts';
import { ordersToBrew } from '#systems/orders/index.ts';
import { PANTRY } from './tuning.ts';

const UNFILLED: RowOf<'Counter'> = {
  kinds: [],
  picked: [],
  putAway: [],
  chosenOn: 0,
  awaitsCrates: false,
  isByHand: false,
};

export const kindsOf = (cards: readonly IngredientDef[]): string[] => [...new Set(cards.map(({ id }) => id))];

export function counterOf(world: World): RowOf<'Counter'> {
  const { Counter } = world.components;
  return has(world, shopOf(world), Counter) ? read(Counter, shopOf(world)) : UNFILLED;
}

/** A puzzle's hand is part of the puzzle, however many kinds it has. */
export function counterPlacesOf(world: World): number {
  return isPuzzle(world) ? world.content.ingredients.size : Math.floor(tuned(world, PANTRY.counterPlaces));
}

/**
 * From the day's first bottling until the morning; a contest starts afresh, and counts only its own. A sandbox keeps no
 * ledger, and so is never locked.
 */
export function isCounterLocked(world: World): boolean {
  const { Contest, Ledger } = world.components;
  if (isOnStage(world)) return Contest.judged[shopOf(world)].some(({ counts }) => counts !== null);
  return Ledger.today[shopOf(world)].brewed > 0;
}

export const inPots = (world: World): IngredientDef[] =>
  each(world, world.components.Cauldron).flatMap((cauldron) => ingredientsIn(world, cauldron));

/** The counter, the pantry and the pots: all but the crates. */
export const unpackedStock = (world: World): IngredientDef[] => [...shelfOf(world), ...inPots(world)];

export const inPantry = (world: World): IngredientDef[] => shelfOf(world).filter(({ id }) => !isOnCounter(world, id));

const isDue = (world: World, customer: Entity) => world.components.Order.dueDay[customer] <= dayOf(world);

/** Orders for today that have no potion yet, accepted or not. */
export function ordersForToday(world: World): Entity[] {
  const { Customer, Order } = world.components;
  const isUnanswered = (customer: Entity) => Customer.state[customer] === 'ordering' && !Order.accepted[customer];
  const open = new Set([...ordersToBrew(world), ...each(world, Customer, Order).filter(isUnanswered)]);
  return [...open].filter((customer) => isDue(world, customer));
}

function kindsFor(world: World, customers: readonly Entity[]): string[] {
  const asked = customers.flatMap((customer) => world.components.Order.recipe[customer]);
  const owned = kindsOf(unpackedStock(world));
  return [...new Set(asked)].filter((id) => owned.includes(id));
}

/** What today's accepted orders are counting on. It is always on the counter. */
export function kindsNeeded(world: World): string[] {
  const accepted = ordersForToday(world).filter((customer) => world.components.Order.accepted[customer]);
  return kindsFor(world, accepted);
}

/** What would make all of today's orders, or meet a contest's briefs. */
export function kindsAskedFor(world: World): string[] {
  const { StagePot } = world.components;
  const forBriefs = each(world, StagePot).flatMap((shop) => StagePot.kindsAsked[shop]);
  return [...forBriefs, ...kindsFor(world, ordersForToday(world))];
}

/** The kind that makes way for another on a full counter: the least wanted that is free to go. */
export function kindToMakeWay(world: World): string | undefined {
  const held = [...kindsNeeded(world), ...kindsOf(inPots(world))];
  const free = counterOf(world).kinds.filter((id) => !held.includes(id));
  const asked = kindsAskedFor(world);
  return free.findLast((id) => !asked.includes(id)) ?? free.at(-1);
}

export const isCounterFull = (world: World): boolean => counterOf(world).kinds.length >= counterPlacesOf(world);

/** The kinds that the counter would hold with these set out first. */
export function counterWith(world: World, first: readonly string[]): string[] {
  const owned = kindsOf(unpackedStock(world));
  const kinds = new Set([...first, ...counterOf(world).kinds.filter((id) => owned.includes(id))]);
  return [...kinds].slice(0, counterPlacesOf(world));
}
