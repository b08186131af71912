/** As the shop opens, counts who will walk in today. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { shareOf, statOf } from '#systems/statuses/index.ts';
import { CUSTOMERS } from './tuning.ts';

export function expectVisitors(world: World): void {
  const { Arrivals, Opening } = world.components;
  for (const shop of each(world, Opening)) {
    const every = tuned(world, CUSTOMERS.extraVisitorEvery);
    const extra = every > 0 ? Math.floor((dayOf(world) - 1) / every) : 0;
    const usual = Math.min(tuned(world, CUSTOMERS.firstDayVisitors) + extra, tuned(world, CUSTOMERS.mostVisitors));
    const drawn = usual + Math.floor(statOf(world, shop, 'visitors'));
    Arrivals.walkInsLeft[shop] = shareOf(world, 'footfall', drawn);
  }
}
