/** Finds an order another recipe, when the cards that it was counting on are gone or out of reach. */
import type { Condition } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { bareCapacityOf, barePotOf, withinReach } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { eitherOf, holdsAll, without } from '#systems/core/rules/index.ts';
import { stockOf } from '#systems/ingredients/index.ts';
import { ingredientsOf, solve } from '#systems/solver/rules/index.ts';
import { conditionOf, waysOf } from './queries.ts';
import { reservedFrom } from './reservation-queries.ts';
import { conditionOfAll } from './rules/wish-draw.ts';
import { ORDERS } from './tuning.ts';

/**
 * The ids of a recipe from these cards that spares what other orders are counting on; null if none was found.
 * For a choice it holds the cards of every way.
 */
export function recipeFrom(
  world: World,
  customer: Entity,
  cards: readonly IngredientDef[],
  budget: number,
  ways = waysOf(world, customer),
): string[] | null {
  const { Order } = world.components;
  const reserved = reservedFrom(world, customer).flatMap((id) => world.content.ingredients.get(id) ?? []);
  const recipeFor = (way: { condition: Condition | null }) =>
    solve({
      hand: without(cards, reserved),
      start: barePotOf(world, Order.type[customer]),
      order: conditionOfAll([{ condition: conditionOf(world, customer) }, way]),
      leastPotency: Order.potency[customer],
      capacity: bareCapacityOf(world),
      takesFirst: true,
      budget,
    }).best;
  const recipes = (ways.length > 0 ? ways : [{ condition: null }]).map(recipeFor);
  return recipes.every((recipe) => recipe !== null) ? eitherOf(recipes.map(ingredientsOf)).map(({ id }) => id) : null;
}

/** A promise for today is guarded by its recipe, and earlier potions may have used that up since the order was placed. */
export function proveAgain(world: World, customer: Entity): void {
  const { Order } = world.components;
  const stock = stockOf(world);
  const isHeld = holdsAll(
    stock.map(({ id }) => id),
    Order.recipe[customer],
  );
  if (isHeld && Order.recipe[customer].length > 0) return;
  const budget = tuned(world, ORDERS.crateSearchBudget);
  const cards = withinReach(world);
  Order.recipe[customer] =
    recipeFrom(world, customer, cards, budget) ?? recipeFrom(world, customer, cards, budget, []) ?? [];
}
