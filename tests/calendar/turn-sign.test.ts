import { expect, test } from 'vitest';
import { has, read } from '#components/entities.ts';
import { turnSign } from '#systems/calendar/turn-sign.ts';
import { phaseOf, shopOf } from '#systems/core/queries.ts';
import { answer, shopWith } from '#tests/fixtures/world.ts';

test.each([
  ['morning', 'open', true],
  ['open', 'evening', false],
])('from %s to %s, nobody is on the way any longer', (from, phase, isOpening) => {
  const world = shopWith({ phase: from, day: 3 });
  const { Arrivals, Opening } = world.components;
  const shop = shopOf(world);
  const events = answer(world, turnSign, shop, {
    Arrivals: { walkInsLeft: 2, ticksToNext: 40, finished: 1, deck: [] },
    SignIntent: { phase },
  });
  expect(phaseOf(world)).toBe(phase);
  expect(read(Arrivals, shop)).toEqual({ walkInsLeft: 0, ticksToNext: 0, finished: 1, deck: [] });
  expect(has(world, shop, Opening)).toBe(isOpening);
  expect(events).toEqual([{ type: 'phaseChanged', phase, day: 3 }]);
});
