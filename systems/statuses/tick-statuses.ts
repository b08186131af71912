/** Advances the statuses' clock. Each status that is due takes its update step, or is removed when its time is up. */
import { each, has, holderOf, only } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { removeStatus, updateStatus } from './lifecycle.ts';
import { planNextTurn } from './turns.ts';

export function tickStatuses(world: World): void {
  const { Status, StatusClock, Turns } = world.components;
  const now = ++StatusClock.tick[only(world, StatusClock)];
  const { next } = Turns;
  const statuses = each(world, Status);
  for (let index = 0; index < statuses.length; index++) {
    if (next[statuses[index]] <= now) takeTurn(world, statuses[index], now);
  }
}

function takeTurn(world: World, status: Entity, now: number): void {
  const { Status, Turns } = world.components;
  // An aura or a signal may have ended it earlier in the tick.
  if (!has(world, status, Status)) return;
  const holder = holderOf(world, status);
  const cadence = Turns.cadence[status];
  planNextTurn(world, status, now);
  if (cadence > 0 && (now - Status.since[status]) % cadence === 0) updateStatus(world, holder, status);

  const until = Status.until[status];
  if (until !== null && until <= now) removeStatus(world, holder, status);
}
