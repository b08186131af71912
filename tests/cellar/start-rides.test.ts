import { expect, test } from 'vitest';
import { has, only, read } from '#components/entities.ts';
import { startRides } from '#systems/cellar/ride.ts';
import { arena, press, statusIds } from '#tests/fixtures/arena.ts';
import { answer } from '#tests/fixtures/world.ts';

test.each([
  [0, 'up', 30],
  [2, 'down', 60],
])('a ride to depth %d goes %s for %d ticks, and the keeper stops fighting', (to, direction, length) => {
  const { world, keeper } = arena({ tuning: { ascentSeconds: 1, rideSeconds: 2 } });
  const { Run, Ride, Attack, HitStop } = world.components;
  const run = only(world, Run);
  press(world, 'heavy');
  expect(has(world, keeper, Attack)).toBe(true);

  const events = answer(world, startRides, run, { HitStop: { ticksLeft: 3 }, RideIntent: { to } });
  expect(read(Ride, run)).toEqual({ direction, to, ticks: 0, length });
  expect(has(world, keeper, Attack)).toBe(false);
  expect(has(world, run, HitStop)).toBe(false);
  expect(statusIds(world, keeper)).toEqual(['dodging']);
  expect(events.at(-1)).toEqual({ type: 'rideBegan', direction });
});
