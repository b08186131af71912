/** Puts an order to the solver. */
import type { Problem } from '#components/data/orders.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, withinReach } from './brewing.ts';
import { conditionOf, payTermsOf } from './customers.ts';

export function problemOf(
  world: World,
  customer: Entity,
  hand: readonly string[] = withinReach(world).map((def) => def.id),
): Problem {
  const { Order } = world.components;
  return {
    type: Order.type[customer],
    hand,
    capacity: capacityOf(world),
    potency: Order.potency[customer],
    condition: conditionOf(world, customer),
    pay: payTermsOf(world, customer),
  };
}
