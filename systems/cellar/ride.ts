/** Sets the lift going. */
import { CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, detach, only, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { tuned } from '#systems/core/index.ts';
import { applyStatus } from '#systems/statuses/index.ts';
import { CELLAR } from './tuning.ts';

/** To a depth, or with 0 up to the shop. */
export function startRide(world: World, to: number): void {
  const { Run, Ride, Keeper, Attack, Roll, Stagger, HitStop } = world.components;
  const run = only(world, Run);
  const direction = to === 0 ? 'up' : 'down';
  const length = Math.max(1, toTicks(tuned(world, to === 0 ? CELLAR.ascentSeconds : CELLAR.rideSeconds)));
  attach(world, run, Ride, { direction, to, ticks: 0, length });
  detach(world, run, HitStop);
  const keeper = only(world, Keeper);
  for (const state of [Attack, Roll, Stagger]) detach(world, keeper, state);
  applyStatus(world, keeper, CELLAR_STATUSES.dodging);
  world.events.push({ type: 'rideBegan', direction });
}

export function startRides(world: World): void {
  for (const [, { to }] of takeAll(world, world.components.RideIntent)) startRide(world, to);
}
