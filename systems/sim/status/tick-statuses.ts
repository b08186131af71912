/** Ages every status by one tick, runs its update step, and removes it when its time is up. */
import { rebuildStats } from '#actions/stats.ts';
import { removeStatus, updateStatus } from '#actions/status.ts';
import { each, has, holderOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';

export function tickStatuses(world: World): void {
  const { Status } = world.components;
  for (const status of each(world, Status)) {
    // An aura or a signal may have ended it earlier in this loop.
    if (!has(world, status, Status)) continue;
    const holder = holderOf(world, status);
    Status.age[status]++;
    updateStatus(world, holder, status);

    const ticksLeft = Status.ticksLeft[status];
    if (ticksLeft === null) continue;
    if (ticksLeft > 1) Status.ticksLeft[status] = ticksLeft - 1;
    else removeStatus(world, holder, status);
  }
}

export function rebuildAllStats(world: World): void {
  for (const holder of each(world, world.components.BaseStats)) rebuildStats(world, holder);
}
