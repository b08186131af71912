/** Answers a SignIntent: opens or closes the shop. */
import { attach, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { dayOf } from '#systems/core/index.ts';

export function turnSign(world: World): void {
  const { SignIntent, Calendar, Arrivals, Opening, Closing } = world.components;
  for (const [shop, { phase }] of takeAll(world, SignIntent)) {
    Calendar.phase[shop] = phase;
    Arrivals.walkInsLeft[shop] = 0;
    Arrivals.ticksToNext[shop] = 0;
    attach(world, shop, phase === 'open' ? Opening : Closing, {});
    world.events.push({ type: 'phaseChanged', phase, day: dayOf(world) });
  }
}
