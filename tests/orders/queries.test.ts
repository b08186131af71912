import { expect, test } from 'vitest';
import { read } from '#components/entities.ts';
import { shopOf } from '#systems/core/queries.ts';
import { freshWishes, isFirstOrder, mostWishes, usualPotency } from '#systems/orders/demand-queries.ts';
import { daysUntilDue, fitsOrder, fittingPotion, promisedPotions } from '#systems/orders/queries.ts';
import { customerIn, potionOnRack, shopWith } from '#tests/fixtures/world.ts';

const withRecord = (record, setting) => {
  const world = shopWith(setting);
  const { allTime } = world.components.Ledger;
  allTime[shopOf(world)] = { ...allTime[shopOf(world)], ...record };
  return world;
};

test.each([
  [1, {}, 10],
  [5, {}, 12],
  [5, { served: 6 }, 15],
  [5, { declined: 4, failed: 2 }, 9],
])('on day %d, with the record %j, the usual potency is %d', (day, record, potency) => {
  const tuning = { firstDayPotency: 10, potencyPerDay: 0.5, recordSway: 50 };
  expect(usualPotency(withRecord(record, { day, tuning }))).toBe(potency);
});

test.each([
  [6, {}, 1],
  [7, {}, 2],
  [14, { served: 1, failed: 1 }, 3],
  [28, {}, 3],
  [28, { declined: 1 }, 1],
])('on day %d, with the record %j, an order has at most %d wishes', (day, record, most) => {
  expect(mostWishes(withRecord(record, { day, tuning: { extraWishEvery: 7 } }))).toBe(most);
});

test('a wish rests while it is on order or was lately asked for, unless none would be left', () => {
  const world = shopWith();
  const fresh = () => freshWishes(world, false).map(({ id }) => id);
  customerIn(world, { order: { wishes: ['mild'] } });
  expect(fresh()).toEqual(['any']);
  world.components.Campaign.recentWishes[shopOf(world)] = ['any'];
  expect(fresh()).toEqual(['any', 'mild']);
});

test('the first order is the one before any other is open or over', () => {
  const world = shopWith();
  expect(isFirstOrder(world)).toBe(true);
  customerIn(world, { order: {} });
  expect(isFirstOrder(world)).toBe(false);
  for (const outcome of ['served', 'declined', 'failed'])
    expect(isFirstOrder(withRecord({ [outcome]: 1 }))).toBe(false);
  expect(isFirstOrder(shopWith({ day: 2 }))).toBe(false);
});

test('a story’s condition is part of its order', () => {
  const world = shopWith();
  const customer = customerIn(world, { id: 'mayor', order: { story: 'fair' } });
  const cold = read(world.components.Potion, potionOnRack(world, { potency: 4 }));
  expect(fitsOrder(world, customer, cold)).toBe(false);
  expect(fitsOrder(world, customer, { ...cold, fired: true })).toBe(true);
});

test.each([
  ['open', 3, 0],
  ['open', 5, 2],
  ['evening', 3, 1],
])('on day 3, in the phase %s, an order for day %d is due in %d days', (phase, dueDay, days) => {
  const world = shopWith({ day: 3, phase });
  expect(daysUntilDue(world, customerIn(world, { order: { dueDay } }))).toBe(days);
});

test('each accepted order is promised the weakest bottle that fits, the earliest due first', () => {
  const world = shopWith();
  const [strong, weak] = [9, 5].map((potency) => potionOnRack(world, { potency }));
  const later = customerIn(world, { order: { dueDay: 3 } });
  const sooner = customerIn(world, { id: 'bob', order: { dueDay: 2 } });
  const unanswered = customerIn(world, { id: 'mayor', state: 'ordering', order: {} });
  expect([...promisedPotions(world)]).toEqual([
    [sooner, weak],
    [later, strong],
  ]);
  expect(fittingPotion(world, unanswered)).toBeUndefined();

  const brewedForThem = potionOnRack(world, { potency: 4 });
  expect(fittingPotion(world, unanswered)).toBe(brewedForThem);
});
