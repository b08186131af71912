import { describe, expect, test } from 'vitest';
import { marketView } from '#src/market/view/market.ts';
import { hashState } from '#src/save/snapshot.ts';
import { lossesFrom } from '#src/views/losses.ts';
import { hungCharms } from '#systems/brewing/index.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { closeMarketDay, isWeekOver, marketOf, noteBestPotion, quotaOn } from '#systems/market/index.ts';
import { twistOn } from '#systems/market/queries.ts';
import { SHORT_SEARCHES } from '#tests/fixtures/lively.ts';
import { afterDays, NO_QUOTA, weekWith } from '#tests/fixtures/market.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { answer, eventsOf, play, potionOnRack } from '#tests/fixtures/world.ts';

const DAYS = [1, 2, 3, 4, 5, 6, 7];

function closedWith(stars, day = 1) {
  const world = weekWith({ tuning: { firstQuota: 4, quotaRise: 0.5 } });
  const { Ledger, Calendar } = world.components;
  const shop = shopOf(world);
  Ledger.allTime[shop] = { ...Ledger.allTime[shop], stars };
  Calendar.day[shop] = day;
  answer(world, closeMarketDay, shop, { Closing: {} });
  return world;
}

describe('the quota', () => {
  test('adds each day’s rising share to the last, and asks nothing of the contest’s day', () => {
    const world = weekWith({ tuning: { firstQuota: 4, quotaRise: 0.5 } });
    expect(DAYS.map((day) => quotaOn(world, day))).toEqual([4, 8, 13, 18, 24, 30, 30]);
  });

  test('met exactly, brings the next rank', () => {
    expect(marketOf(closedWith(13, 3))).toMatchObject({ state: 'open', rank: 2 });
  });

  test('missed by one, ends the week', () => {
    expect(marketOf(closedWith(12, 3))).toMatchObject({ state: 'short of stars', rank: 1 });
  });

  test('does not win the week without the contest', () => {
    expect(marketOf(closedWith(99, 7)).state).toBe('outbrewed');
  });
});

test('a lost week says what it fell short of, and cannot be slept on', () => {
  const world = weekWith({ tuning: { firstQuota: 5 } });
  play(world, { type: 'unpack' }, { type: 'openShop' }, { type: 'closeShop' });
  expect(marketView(world)).toMatchObject({ isOver: true, stars: 0, quota: { day: 1, stars: 5 } });
  expect(eventsOf(play(world, { type: 'sleep' }), 'refused')).toHaveLength(1);
  expect(isWeekOver(reloaded(world))).toBe(true);
});

test.each([
  [5, [{ kind: 'week', count: 5 }]],
  [0, []],
])('closing early under a quota of %i says whether it loses the week', (firstQuota, warnings) => {
  const world = weekWith({ tuning: { firstQuota } });
  play(world, { type: 'unpack' }, { type: 'openShop' });
  expect(lossesFrom(world, { type: 'closeShop' }).filter(({ kind }) => kind === 'week')).toEqual(warnings);
});

test('only a stronger potion takes the place of the week’s best', () => {
  const world = weekWith();
  for (const potency of [8, 20, 11]) {
    const bottle = potionOnRack(world, { potency }, 'tonic');
    answer(world, noteBestPotion, bottle, { JustBottled: {} });
  }
  expect(marketOf(world).best.potency).toBe(20);
});

test.each([
  [1, [3, 5]],
  [3, [2, 3, 4, 5, 6]],
])('at step %i the days %j have twists, and no two the same', (step, days) => {
  const world = weekWith({ step });
  expect(DAYS.filter((day) => twistOn(world, day) !== '')).toEqual(days);
  expect(new Set(days.map((day) => twistOn(world, day))).size).toBe(days.length);
});

test('a step keeps the rules of those before it, and a kit has the last word', () => {
  const world = weekWith({ kit: 'scullery', step: 4 });
  const overrides = world.components.Tuning.overrides[shopOf(world)];
  expect(overrides).toMatchObject({ twistEvery: 1, charmsInDraft: 2, cauldronCapacity: 5 });
});

test.each([...SHIPPED.kits.values()])('$id starts with its charms hung, and can earn its first day', (kit) => {
  const world = weekWith({ kit: kit.id });
  expect(hungCharms(world, 'cauldron')).toHaveLength(kit.charms.length);
  expect(marketOf(afterDays(world, 1, 'expert')).state).toBe('open');
});

test('a week that is reloaded every morning ends as an unbroken one does, at its contest', () => {
  const choice = { step: 3, tuning: { ...NO_QUOTA, ...SHORT_SEARCHES } };
  const unbroken = afterDays(weekWith(choice), 7, 'novice');
  const broken = DAYS.reduce((world) => afterDays(reloaded(world), 1, 'novice'), weekWith(choice));
  expect(dayOf(unbroken)).toBe(7);
  expect(isWeekOver(unbroken)).toBe(true);
  expect(hashState(broken)).toBe(hashState(unbroken));
});
