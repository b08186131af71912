/** Whether the accepted orders that are yet to brew could still be made under other charms. */
import type { CharmPower } from '#components/charms/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, emptyPotOf } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { conditionOf, ORDERS, ordersToBrew } from '#systems/orders/index.ts';
import { type Solution, solve } from '#systems/solver/rules/index.ts';

/** With just the ingredients that are set aside for it, since only those are sure to be there. */
function tryOrder(world: World, customer: Entity, charms?: readonly CharmPower[]): Solution {
  const { Order } = world.components;
  return solve({
    hand: Order.recipe[customer].flatMap((id) => world.content.ingredients.get(id) ?? []),
    start: emptyPotOf(world, Order.type[customer], charms),
    order: conditionOf(world, customer),
    leastPotency: Order.potency[customer],
    capacity: capacityOf(world),
    takesFirst: true,
    budget: tuned(world, ORDERS.crateSearchBudget),
  });
}

/** An order that has no recipe under the present charms either has nothing to lose. */
export function keepsPromises(world: World, charms: readonly CharmPower[]): boolean {
  const { Order } = world.components;
  return ordersToBrew(world)
    .filter((customer) => Order.recipe[customer].length > 0)
    .every(
      (customer) =>
        tryOrder(world, customer, charms).best !== null || tryOrder(world, customer).status === 'impossible',
    );
}
