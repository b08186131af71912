/** Whether the accepted orders that are yet to brew could still be made under other charms. */
import type { CharmPower } from '#components/desk/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { capacityOf, emptyPotOf } from '#systems/brewing/queries.ts';
import { tuned } from '#systems/core/queries.ts';
import { conditionOf } from '#systems/orders/queries.ts';
import { ordersToBrew } from '#systems/orders/reservations.ts';
import { type Solution, solve } from '#systems/solver/rules/solve.ts';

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
    budget: tuned(world, 'crateSearchBudget'),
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
