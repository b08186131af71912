/** The steeping pot: an accepted order goes in at night, and is bottled stronger in the morning. */
import type { Recipe } from '#components/effects/mix.ts';
import { each, serialOf } from '#components/entities.ts';
import { MOST_STARS } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { cauldronOf, onCounter, pouredHere, recipeIn, steepingGainOf } from '#systems/brewing/index.ts';
import { bottledTaste } from '#systems/brewing/rules/index.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf } from '#systems/core/index.ts';
import { holdsAll } from '#systems/core/rules/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import { fitsOrder, marksOf, ordersToBrew } from '#systems/orders/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { type Brewer, recipeBy } from './brewers.ts';
import { bottling } from './shopkeeping.ts';
import { firstLegal } from './shopping.ts';

function potThatSteeps(world: World, steeps: boolean): Entity | undefined {
  const { Cauldron } = world.components;
  return each(world, Cauldron).find((cauldron) => Cauldron.steeps[cauldron] === steeps);
}

const isEmpty = (world: World, pot: Entity) => recipeIn(world, pot).moves.length === 0;

/** Null if the keeper already stands there. */
function goTo(world: World, pot: Entity | undefined): Command | null {
  if (pot === undefined || pot === cauldronOf(world)) return null;
  return { type: 'useCauldron', cauldron: serialOf(world, pot) };
}

const backToWork = (world: World) => goTo(world, potThatSteeps(world, false));

/** A night's strength can spoil a wish for a mild potion. */
function starsOnceSteeped(world: World, customer: Entity, recipe: Recipe): number {
  const { type, moves } = recipe;
  const hasSteeped = moves.some((move) => move.type === 'steep');
  const night = hasSteeped ? [] : [{ type: 'steep', gain: steepingGainOf(world) } as const];
  const { mix } = pouredHere(world, { ...recipe, moves: [...moves, ...night] });
  const taste = bottledTaste(mix);
  return fitsOrder(world, customer, { ...taste, type }) ? starsFor(taste.counts.potency, marksOf(world, customer)) : 0;
}

/** The accepted order that the steeping pot is making, if any. */
function orderSteeping(world: World): Entity | undefined {
  const pot = potThatSteeps(world, true);
  if (pot === undefined || isEmpty(world, pot)) return undefined;
  return ordersToBrew(world).find((customer) => starsOnceSteeped(world, customer, recipeIn(world, pot)) > 0);
}

/** The evening's next step toward leaving an order to steep; null once there is none. */
export function setToSteep(world: World, brewer: Brewer): Command | null {
  const pot = potThatSteeps(world, true);
  const customer = ordersToBrew(world).at(0);
  if (pot === undefined || customer === undefined || !isEmpty(world, pot)) return backToWork(world);
  // From the counter alone, so that the choice is the same at either pot.
  const recipe = recipeBy(brewer, world, customer, onCounter(world));
  // For less, the morning's fresh cards may do better.
  if (!recipe || starsOnceSteeped(world, customer, recipe) < MOST_STARS) return backToWork(world);
  return goTo(world, pot) ?? firstLegal(world, { type: 'pour', recipe });
}

/** The morning's next step toward an empty steeping pot; null once there is none. */
export function collectSteeped(world: World): Command | null {
  const pot = potThatSteeps(world, true);
  if (pot === undefined || isEmpty(world, pot)) return backToWork(world);
  const puttingBack: Command = { type: 'pour', recipe: { type: recipeIn(world, pot).type, moves: [] } };
  return goTo(world, pot) ?? (canSparePot(world) ? bottling(world) : null) ?? puttingBack;
}

/** The night's delivery may have promised what is in the pot to another of today's orders. */
function canSparePot(world: World): boolean {
  const { Order } = world.components;
  const steeping = orderSteeping(world);
  const others = ordersToBrew(world).filter((other) => other !== steeping && Order.dueDay[other] <= dayOf(world));
  const shelf = shelfOf(world).map(({ id }) => id);
  const needed = others.flatMap((other) => Order.recipe[other]);
  return holdsAll(shelf, needed);
}
