import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comingFestival, demandsOf, festivalOfWeek } from '#systems/festivals/poster-queries.ts';
import { earnRenown } from '#systems/renown/earn.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { festivalShop } from '#tests/fixtures/festivals.ts';
import { shopWith } from '#tests/fixtures/world.ts';

const SEEDED = { seed: 19, numRuns: 40 };
const campaignOf = (seed) => [1, 2, 3, 4].map((week) => festivalOfWeek(shopWith({ seed, content: SHIPPED }), week));
const forAnySeed = (check) =>
  fc.assert(
    fc.property(fc.string(), (seed) => void check(seed)),
    SEEDED,
  );

test.each([
  [{ day: 2, phase: 'evening' }, undefined],
  [{ day: 3, phase: 'morning' }, 7],
  [{ day: 7, phase: 'open' }, 7],
  [{ day: 7, phase: 'evening' }, 14],
  [{ day: 30, phase: 'morning' }, 35],
])('at %j the poster is for day %j', (setting, day) => {
  expect(comingFestival(festivalShop(setting))?.day).toBe(day);
});

test('no twist comes twice in a campaign', () => {
  forAnySeed((seed) => expect(new Set(campaignOf(seed).map(({ twist }) => twist.id)).size).toBe(4));
});

test('a contest has three different briefs, and ends with the festival’s own', () => {
  forAnySeed((seed) => {
    for (const { rounds, story } of campaignOf(seed)) {
      expect(new Set(rounds.map(({ title }) => title)).size).toBe(3);
      expect(rounds[2].title).toBe(story.title);
    }
  });
});

test('every shipped twist is drawn by some seed', () => {
  const seeds = Array.from({ length: 150 }, (_, seed) => String(seed));
  const drawn = new Set(seeds.flatMap(campaignOf).map(({ twist }) => twist.id));
  expect(drawn).toEqual(new Set(SHIPPED.twists.keys()));
  expect(drawn.size).toBeGreaterThanOrEqual(20);
});

test('the poster does not follow the day, the shelf or the keeper’s renown', () => {
  const late = shopWith({ content: SHIPPED, day: 13, shelf: ['wormwood'] });
  earnRenown(late, 900);
  expect(festivalOfWeek(late, 2)).toEqual(festivalOfWeek(shopWith({ content: SHIPPED }), 2));
});

test('a round’s marks stay apart, however the rival is tuned', () => {
  const { rounds } = festivalOfWeek(festivalShop({ tuning: { rivalInWeek1: 0, guestStrength: 100 } }), 1);
  expect(rounds.map(({ guest, rival }) => [guest, rival])).toEqual(Array(3).fill([2, 3]));
});

test('in endless play the festivals come round again, and the rival grows', () => {
  const world = festivalShop({ tuning: { rivalInWeek4: 40, rivalGrowth: 5 } });
  expect(festivalOfWeek(world, 5)).toMatchObject({ number: 1, isFinale: false, rounds: [{ rival: 45 }, {}, {}] });
});

test('the finale’s demands count on the lent cauldron', () => {
  const world = festivalShop({ day: 22 });
  expect(demandsOf(world, comingFestival(world))).toMatchObject(Array(3).fill({ capacity: 7, twist: 'bonus' }));
});
