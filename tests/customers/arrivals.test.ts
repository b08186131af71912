import { expect, test } from 'vitest';
import { attach } from '#components/entities.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { admitCustomers } from '#systems/customers/admit-customers.ts';
import { expectVisitors } from '#systems/customers/expect-visitors.ts';
import { customersInShop } from '#systems/customers/queries.ts';
import { customerIn, eventsOf, play, shopWith, wait } from '#tests/fixtures/world.ts';

/** With one customer at the counter, two to come, and two seconds until the next. */
function expecting(tuning) {
  const world = shopWith({ tuning });
  customerIn(world, { order: {} });
  const { Arrivals } = world.components;
  Arrivals.walkInsLeft[shopOf(world)] = 2;
  Arrivals.ticksToNext[shopOf(world)] = 60;
  return world;
}

test('the next customer waits for the gap to pass', () => {
  const world = expecting();
  const present = [1.9, 0.1].map((seconds) => {
    wait(world, seconds, [admitCustomers]);
    return customersInShop(world).length;
  });
  expect(present).toEqual([1, 2]);
});

test('the bell calls them in at once, unless the shop is crowded', () => {
  const bell = { type: 'ringBell' };
  expect(eventsOf(play(expecting({ crowdLimit: 2 }), bell), 'customerEntered')).toHaveLength(1);
  expect(refusalOf(expecting({ crowdLimit: 1 }), bell)).toEqual({ reason: 'crowded' });
});

test('a regular with no grudge always places a plain order', () => {
  const orders = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const world = shopWith({ seed, shelf: ['berry'] });
    const customer = customerIn(world, { state: 'ready' });
    play(world, { type: 'greet', customer });
    return world.components.Order.fickle[customer];
  });
  expect(orders).toEqual(Array(6).fill(false));
});

test('one more visitor comes after each so many days, up to the most', () => {
  const tuning = { firstDayVisitors: 3, extraVisitorEvery: 2, mostVisitors: 5 };
  const visitors = [1, 2, 3, 5, 8].map((day) => {
    const world = shopWith({ day, tuning });
    attach(world, shopOf(world), world.components.Opening, {});
    expectVisitors(world);
    return world.components.Arrivals.walkInsLeft[shopOf(world)];
  });
  expect(visitors).toEqual([3, 3, 4, 5, 5]);
});
