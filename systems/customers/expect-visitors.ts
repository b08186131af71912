/** As the shop opens, counts who will walk in today besides those who are expected. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf } from '#systems/core/index.ts';
import { shareOf } from '#systems/statuses/index.ts';
import { dueBy, mostOrdersOf, visitorsOn } from './queries.ts';

export function expectVisitors(world: World): void {
  const { Arrivals, Opening } = world.components;
  for (const shop of each(world, Opening)) {
    const wanted = shareOf(world, 'footfall', visitorsOn(world, dayOf(world)));
    const room = Math.min(wanted, mostOrdersOf(world)) - dueBy(world, dayOf(world)).length;
    Arrivals.walkInsLeft[shop] = Math.max(0, room);
  }
}
