/** A zone refreshes its aura on everyone who stands in it, on its own storey, until its own time is up. */
import { despawn, each, has } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { positionOf } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { applyStatus } from './lifecycle.ts';

export function refreshZones(world: World): void {
  const { Zone, Position, BaseStats, Underground } = world.components;
  for (const zone of each(world, Zone, Position)) {
    const ticksLeft = Zone.ticksLeft[zone];
    if (ticksLeft === 0) {
      despawn(world, zone);
      continue;
    }
    if (ticksLeft !== null) Zone.ticksLeft[zone] = ticksLeft - 1;

    const centre = positionOf(world, zone);
    const isBelow = has(world, zone, Underground);
    for (const holder of each(world, BaseStats, Position)) {
      if (has(world, holder, Underground) !== isBelow) continue;
      const isInside = distance(centre, positionOf(world, holder)) <= Zone.radius[zone];
      if (isInside) applyStatus(world, holder, Zone.status[zone]);
    }
  }
}
