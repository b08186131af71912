/** Puts an order to the solver, and knows which ingredients accepted orders are counting on. */
import { isFromCellarOnly } from '#components/ingredients/rows.ts';
import type { Problem } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, potCharms, twistOf, withinReach } from '#systems/brewing/index.ts';
import { holdsAll, shared, without } from '#systems/core/rules/index.ts';
import { stockOf } from '#systems/ingredients/index.ts';
import { payTermsOf } from './pay-queries.ts';
import { conditionOf, daysUntilDue, promisedPotions } from './queries.ts';

/** Accepted and posted orders for which no potion stands ready, the earliest due first. */
export function ordersToBrew(world: World): Entity[] {
  return [...promisedPotions(world)].flatMap(([customer, potion]) => (potion === undefined ? [customer] : []));
}

/** The ids that the open orders of all but this customer need. */
export function reservedFrom(world: World, customer?: Entity): string[] {
  const others = ordersToBrew(world).filter((other) => other !== customer);
  return others.flatMap((other) => world.components.Order.recipe[other]);
}

/** Whether the supplier would still send what this order's recipe lacks. It does so once, and only for a promise. */
export function canBeAdvanced(world: World, customer: Entity): boolean {
  const { content, components } = world;
  const recipe = components.Order.recipe[customer].flatMap((id) => content.ingredients.get(id) ?? []);
  return (
    components.Order.accepted[customer] &&
    components.Order.advance[customer] === 0 &&
    !recipe.some((def) => isFromCellarOnly(content, def))
  );
}

/** Accepted orders with no potion, whose recipe is neither in stock nor coming from the supplier. */
export function ordersLeftShort(world: World): Entity[] {
  const { Order } = world.components;
  let stock = stockOf(world).map(({ id }) => id);
  return ordersToBrew(world).filter((customer) => {
    const recipe = Order.recipe[customer];
    if (!Order.accepted[customer]) return false;
    if (recipe.length === 0) return true;
    if (!holdsAll(stock, recipe)) return daysUntilDue(world, customer) === 0 || !canBeAdvanced(world, customer);
    stock = without(stock, recipe);
    return false;
  });
}

export function problemOf(
  world: World,
  customer: Entity,
  hand: readonly string[] = withinReach(world).map(({ id }) => id),
): Problem {
  const { Order } = world.components;
  const charms = potCharms(world);
  // Its own recipe comes first: another order may be counting on a delivery for the same ingredients.
  const own = shared(hand, Order.recipe[customer]);
  return {
    type: Order.type[customer],
    hand: [...own, ...without(hand, [...own, ...reservedFrom(world, customer)])].sort(),
    capacity: capacityOf(world, charms),
    potency: Order.potency[customer],
    condition: conditionOf(world, customer),
    pay: payTermsOf(world, customer),
    charms,
    twist: twistOf(world),
  };
}

/** With every one of these cards, also those that other orders are counting on. Only so can a mark be ruled out. */
export function unsparingProblemOf(
  world: World,
  customer: Entity,
  hand: readonly string[] = withinReach(world).map(({ id }) => id),
): Problem {
  return { ...problemOf(world, customer, hand), hand: hand.toSorted() };
}
