import { expect, test } from 'vitest';
import { read } from '#components/entities.ts';
import { runTick } from '#schedule';
import { customersInShop } from '#systems/customers/queries.ts';
import { weeksFestival } from '#systems/orders/festival-queries.ts';
import { play, shopWith, wait } from '#tests/fixtures/world.ts';

test.each([
  [3, []],
  [4, ['mayor']],
])('on day %d the callers are %j', (day, callers) => {
  const world = shopWith({ day, tuning: { festivalNotice: 3 } });
  runTick(world);
  expect(customersInShop(world).map((customer) => world.components.Customer.id[customer])).toEqual(callers);
});

test('the host orders once, for the last day of the week', () => {
  const world = shopWith({ day: 4 });
  wait(world, 15);
  const [customer] = customersInShop(world);
  play(world, { type: 'greet', customer });
  expect(read(world.components.Order, customer)).toMatchObject({ story: 'fair', dueDay: 7 });
  play(world, { type: 'decline', customer });
  wait(world, 30);
  expect(customersInShop(world)).toEqual([]);
});

test('festivals come round again in endless play', () => {
  expect(weeksFestival(shopWith({ day: 30 }))).toMatchObject({ week: 5, day: 35, story: { id: 'fair' } });
});
