/** Puts the shop's stock and open orders to the rules that choose a delivery. */
import { type IngredientDef, isFromCellarOnly } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { bareCapacityOf, barePotOf } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { type Dice, shuffled } from '#systems/core/rules/index.ts';
import { bookOf, stockOf, suppliersRange } from '#systems/ingredients/index.ts';
import { canBeAdvanced, conditionOf, ORDERS, ordersToBrew } from '#systems/orders/index.ts';
import { rankNumberOf, rankOf } from '#systems/renown/index.ts';
import type { DeliveryRequest, OpenOrder } from './rules/delivery.ts';
import { DELIVERIES } from './tuning.ts';

type Hand = readonly IngredientDef[];

/** For a crate of this size that arrives on this day. */
export function crateRequestOf(world: World, day: number, size: number, novelties: Hand): DeliveryRequest {
  return {
    range: suppliersRange(world, day),
    size,
    shelf: stockOf(world),
    novelties,
    kinds: tuned(world, DELIVERIES.kindsInHand) + rankNumberOf(world),
    oddityChance: tuned(world, DELIVERIES.oddityChance),
    finery: rankOf(world).finery,
    orders: ordersToBrew(world).map((customer) => openOrderOf(world, customer, day)),
    setsDrawn: tuned(world, DELIVERIES.cratesDrawn),
    setsChecked: tuned(world, DELIVERIES.cratesChecked),
    budget: tuned(world, ORDERS.crateSearchBudget),
  };
}

/** What this day unlocks, and then whatever older ones the keeper has yet to meet. */
export function noveltiesOf(world: World, dice: Dice, day: number): IngredientDef[] {
  const met = world.components.Book.met[bookOf(world)];
  const range = shuffled(dice, suppliersRange(world, day));
  return [...range.filter((def) => def.day === day), ...range.filter((def) => def.day < day && !met.includes(def.id))];
}

function openOrderOf(world: World, customer: Entity, day: number): OpenOrder {
  const { Order } = world.components;
  const { content } = world;
  const recipe = Order.recipe[customer].flatMap((id) => content.ingredients.get(id) ?? []);
  const isDue = Order.dueDay[customer] <= day;
  return {
    start: barePotOf(world, Order.type[customer]),
    order: conditionOf(world, customer),
    leastPotency: Order.potency[customer],
    capacity: bareCapacityOf(world),
    // Before it is due, an order must not count on what could spoil, or be used up and not sent again.
    mayUse: (def) => isDue || (def.keeps === null && !isFromCellarOnly(content, def)),
    recipe,
    isPromised: Order.accepted[customer],
    // Not before the day, or the keeper could use it up meanwhile and have no second lot.
    mayAdvance: isDue && canBeAdvanced(world, customer),
  };
}
