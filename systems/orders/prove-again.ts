/** Finds an order another recipe, when the cards that it was counting on are gone or out of reach. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { bareCapacityOf, barePotOf, withinReach } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { holdsAll, without } from '#systems/core/rules/index.ts';
import { stockOf } from '#systems/ingredients/index.ts';
import { ingredientsOf, solve } from '#systems/solver/rules/index.ts';
import { conditionOf } from './queries.ts';
import { reservedFrom } from './reservation-queries.ts';
import { ORDERS } from './tuning.ts';

/** The ids of a recipe from these cards that spares what other orders are counting on; null if none was found. */
export function recipeFrom(
  world: World,
  customer: Entity,
  cards: readonly IngredientDef[],
  budget: number,
): string[] | null {
  const { Order } = world.components;
  const reserved = reservedFrom(world, customer).flatMap((id) => world.content.ingredients.get(id) ?? []);
  const { best } = solve({
    hand: without(cards, reserved),
    start: barePotOf(world, Order.type[customer]),
    order: conditionOf(world, customer),
    leastPotency: Order.potency[customer],
    capacity: bareCapacityOf(world),
    takesFirst: true,
    budget,
  });
  return best && ingredientsOf(best).map(({ id }) => id);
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
  Order.recipe[customer] = recipeFrom(world, customer, withinReach(world), budget) ?? [];
}
