import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWeek, spellWeek, weekOfTheDay } from '#src/market/link.ts';
import { highestStepOpen, winsStillNeeded } from '#src/market/unlocks.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

const SEEDED = { seed: 1, numRuns: 100 };
const week = fc.record({
  kit: fc.constantFrom(...SHIPPED.kits.keys()),
  step: fc.integer({ min: 1, max: SHIPPED.steps.size }),
  seed: fc.stringMatching(/^[a-z\d-]{1,30}$/),
});

test('a link gives the same week, whatever punctuation follows it', () => {
  const isSame = (choice, tail) => {
    expect(readWeek(spellWeek(choice) + tail, SHIPPED)).toEqual(choice);
  };
  fc.assert(fc.property(week, fc.constantFrom('', '.', ')', '!?', ' '), isSame), SEEDED);
});

test('a link that is cut anywhere says so', () => {
  const link = spellWeek({ kit: 'forge', step: 2, seed: 'moss' });
  for (let length = 0; length < link.length; length++)
    expect(() => readWeek(link.slice(0, length), SHIPPED)).toThrow('cut short');
});

test.each(['teapot.1.a.end', 'forge.0.a.end', 'forge.7.a.end'])('%s names what the game does not have', (link) => {
  expect(() => readWeek(link, SHIPPED)).toThrow('a kit or a step');
});

test('the week of the day goes through every kit', () => {
  const dates = Array.from({ length: 60 }, (_, day) => `2031-${day}`);
  expect(new Set(dates.map((date) => weekOfTheDay(SHIPPED, date).kit)).size).toBe(SHIPPED.kits.size);
});

test('wins open the next step, and add up across kits', () => {
  const progress = { marketWins: { hedge: 2, forge: 1 } };
  expect(highestStepOpen({ marketWins: {} })).toBe(1);
  expect(highestStepOpen(progress)).toBe(3);
  expect(winsStillNeeded({ wins: 3 }, progress)).toBe(0);
  expect(winsStillNeeded({ wins: 4 }, progress)).toBe(1);
});
