/** Ages every status by one tick, runs its update step when that is due, and removes it when its time is up. */
import { each, has, holderOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { removeStatus, updateStatus } from './lifecycle.ts';

export function tickStatuses(world: World): void {
  const { Status, Cadence } = world.components;
  // Most statuses only grow older in most ticks, so that path touches three columns and nothing else.
  const { age, ticksLeft } = Status;
  const cadence = Cadence.ticks;
  const statuses = each(world, Status);
  for (let index = 0; index < statuses.length; index++) {
    const status = statuses[index];
    const ticksOld = ++age[status];
    if (cadence[status] > 0 && ticksOld % cadence[status] === 0) ifAlive(world, status, updateStatus);

    const left = ticksLeft[status];
    if (left === null) continue;
    if (left > 1) ticksLeft[status] = left - 1;
    else ifAlive(world, status, removeStatus);
  }
}

/** An aura or a signal may have ended it earlier in the tick. */
function ifAlive(world: World, status: Entity, step: typeof updateStatus): void {
  if (has(world, status, world.components.Status)) step(world, holderOf(world, status), status);
}
