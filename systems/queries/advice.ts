/** Puts an order to the solver, and knows which ingredients accepted orders are counting on. */
import type { Problem } from '#components/data/orders.ts';
import type { Entity, World } from '#components/world.ts';
import { shared, without } from '#rules/multiset.ts';
import { capacityOf, withinReach } from './brewing.ts';
import { conditionOf, payTermsOf, promisedPotions } from './customers.ts';
import { potCharms } from './desk.ts';

/** Accepted orders for which no potion stands ready, the earliest due first. */
export function ordersToBrew(world: World): Entity[] {
  return [...promisedPotions(world)].flatMap(([customer, potion]) => (potion === undefined ? [customer] : []));
}

/** The ids that the accepted orders of all but this customer need. */
export function reservedFrom(world: World, customer?: Entity): string[] {
  const others = ordersToBrew(world).filter((other) => other !== customer);
  return others.flatMap((other) => world.components.Order.recipe[other]);
}

export function problemOf(
  world: World,
  customer: Entity,
  hand: readonly string[] = withinReach(world).map(({ id }) => id),
): Problem {
  const { Order } = world.components;
  // Its own recipe comes first: another order may be counting on a delivery for the same ingredients.
  const own = shared(hand, Order.recipe[customer]);
  return {
    type: Order.type[customer],
    hand: [...own, ...without(hand, [...own, ...reservedFrom(world, customer)])].sort(),
    capacity: capacityOf(world),
    potency: Order.potency[customer],
    condition: conditionOf(world, customer),
    pay: payTermsOf(world, customer),
    charms: potCharms(world),
  };
}
