import { describe, expect, test } from 'vitest';
import { attach, each, read } from '#components/entities.ts';
import { advanceCalendar } from '#systems/calendar/advance-calendar.ts';
import { isEndingDue } from '#systems/calendar/queries.ts';
import { dayOf, phaseOf, shopOf } from '#systems/core/queries.ts';
import { broadcastSignal } from '#systems/statuses/lifecycle.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { customerIn, play, shopWith } from '#tests/fixtures/world.ts';

describe('advanceCalendar', () => {
  test('the day’s progress follows its customers', () => {
    const world = shopWith();
    attach(world, shopOf(world), world.components.Arrivals, { walkInsLeft: 2, finished: 1, ticksToNext: 0, deck: [] });
    customerIn(world, { order: {} });
    advanceCalendar(world);
    expect(read(world.components.Calendar, shopOf(world))).toMatchObject({ tick: 1, progress: 0.25 });
  });

  test('a new day opens a fresh page of the ledger', () => {
    const world = shopWith({ phase: 'evening' });
    const { Ledger, NewDay } = world.components;
    const shop = shopOf(world);
    Ledger.today[shop] = Ledger.allTime[shop] = { ...Ledger.today[shop], sales: 40 };
    attach(world, shop, NewDay, { day: 2 });
    advanceCalendar(world);
    expect(dayOf(world)).toBe(2);
    expect(phaseOf(world)).toBe('morning');
    expect(Ledger.today[shop].sales).toBe(0);
    expect(Ledger.allTime[shop].sales).toBe(40);
    expect(each(world, NewDay)).toEqual([]);
  });
});

test('the ending is due when day 28 closes, until the keeper carries on', () => {
  const world = shopWith({ day: 28 });
  expect(isEndingDue(world)).toBe(false);
  play(world, { type: 'closeShop' });
  expect(isEndingDue(world)).toBe(true);
  play(world, { type: 'carryOn' }, { type: 'sleep' });
  expect(isEndingDue(world)).toBe(false);
  expect(dayOf(world)).toBe(29);
});

test('the cat purrs each time, and inspires once a day', () => {
  const world = shopWith();
  expect(play(world, { type: 'petCat' })).toContainEqual({ type: 'catPetted' });
  expect(statOf(world, shopOf(world), 'pay')).toBe(150);
  broadcastSignal(world, 'served');
  expect(play(world, { type: 'petCat' })).toContainEqual({ type: 'catPetted' });
  expect(statOf(world, shopOf(world), 'pay')).toBe(100);
});
