/** As the shop opens, counts who will walk in today besides those who are expected. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf } from '#systems/core/index.ts';
import { walkInsOn } from './queries.ts';

export function expectVisitors(world: World): void {
  const { Arrivals, Opening } = world.components;
  for (const shop of each(world, Opening)) Arrivals.walkInsLeft[shop] = walkInsOn(world, dayOf(world));
}
