/** Puts an order to the solver, and knows which ingredients accepted orders are counting on. */
import type { Problem } from '#components/data/orders.ts';
import { each, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { shared, without } from '#rules/multiset.ts';
import { capacityOf, rackOf, withinReach } from './brewing.ts';
import { conditionOf, fitsOrder, payTermsOf } from './customers.ts';

const OPEN_OUTCOMES = new Set(['none', 'returning']);

/** Accepted orders for which no potion stands ready, the earliest due first. A potion counts for one order only. */
export function ordersToBrew(world: World): Entity[] {
  const { Customer, Order, Potion } = world.components;
  const open = each(world, Customer, Order)
    .filter((customer) => Order.accepted[customer] && OPEN_OUTCOMES.has(Customer.outcome[customer]))
    .filter((customer) => Customer.state[customer] !== 'collecting')
    .sort((first, second) => Order.dueDay[first] - Order.dueDay[second]);
  const unclaimed = new Set(rackOf(world));
  return open.filter((customer) => {
    const potion = [...unclaimed].find((bottle) => fitsOrder(world, customer, read(Potion, bottle)));
    return potion === undefined || !unclaimed.delete(potion);
  });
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
  };
}
