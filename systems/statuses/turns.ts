/** When each status next has something to do. */
import { toTicks } from '#components/core/time.ts';
import { attach, has } from '#components/entities.ts';
import type { StatusDef } from '#components/statuses/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { findStatus, statusDef, statusesOn, statusTime } from './queries.ts';

/** Over a year of play, and still a small integer, which is far faster to store. Past it, a turn only comes early. */
const NEVER = 1_000_000_000;

/** An aura has work only while what it keeps is missing, and a buff never has. */
function cadenceOf(world: World, holder: Entity, def: StatusDef): number {
  if (def.kind === 'over time') return Math.max(1, toTicks(def.interval));
  return def.kind === 'aura' && findStatus(world, holder, def.keeps) === undefined ? 1 : 0;
}

export function planNextTurn(world: World, status: Entity, now: number): void {
  const { Status, Turns } = world.components;
  const cadence = Turns.cadence[status];
  const nextUpdate = cadence > 0 ? now + cadence - ((now - Status.since[status]) % cadence) : NEVER;
  Turns.next[status] = Math.min(nextUpdate, Status.until[status] ?? NEVER);
}

/** A status that is still to have its turn in this tick keeps it. */
export function replanTurn(world: World, status: Entity, now: number): void {
  if (world.components.Turns.next[status] > now) planNextTurn(world, status, now);
}

export function rebuildTurns(world: World, holder: Entity): void {
  const { Turns } = world.components;
  for (const status of statusesOn(world, holder)) {
    const cadence = cadenceOf(world, holder, statusDef(world, status));
    attach(world, status, Turns, { cadence, next: has(world, status, Turns) ? Turns.next[status] : NEVER });
    replanTurn(world, status, statusTime(world));
  }
}
