/** Lets the next customer in when there is room: those due back first, then walk-ins. */
import { toTicks } from '#components/core/time.ts';
import type { World } from '#components/world.ts';
import { phaseOf, shopOf, tuned } from '#systems/core/index.ts';
import { customersInShop, dueBack, isPacked, visitsToCome } from './queries.ts';
import { CUSTOMERS } from './tuning.ts';
import { letIn, letInWalkIn } from './visits.ts';

export function admitCustomers(world: World): void {
  if (phaseOf(world) !== 'open' || visitsToCome(world) === 0) return;
  const { Arrivals, Customer } = world.components;
  const shop = shopOf(world);
  const present = customersInShop(world);

  // Nobody should have to wait in an empty shop.
  Arrivals.ticksToNext[shop] = present.length === 0 ? 0 : Math.max(0, Arrivals.ticksToNext[shop] - 1);
  const isDoorBusy = present.some((customer) => ['entering', 'leaving'].includes(Customer.state[customer]));
  const isFull = present.length >= tuned(world, CUSTOMERS.crowdLimit) || isPacked(world);
  if (Arrivals.ticksToNext[shop] > 0 || isDoorBusy || isFull) return;

  Arrivals.ticksToNext[shop] = toTicks(tuned(world, CUSTOMERS.arrivalGap));
  const [returning] = dueBack(world);
  if (returning !== undefined) {
    letIn(world, returning);
  } else {
    Arrivals.walkInsLeft[shop]--;
    letInWalkIn(world);
  }
}
