import { expect, test } from 'vitest';
import { read } from '#components/entities.ts';
import { rebuildDerived } from '#schedule';
import { shopOf } from '#systems/core/queries.ts';
import { holdsAll, without } from '#systems/core/rules/multiset.ts';
import { highestAsk } from '#systems/orders/mark-queries.ts';
import { placeOrder } from '#systems/orders/place-order.ts';
import { problemOf } from '#systems/orders/reservation-queries.ts';
import { canMake } from '#tests/bench/campaign.ts';
import { content, seeds, stockedShop, visitor } from '#tests/bench/stocked-shop.ts';

const BASICS = ['wormwood', 'moon-honey', 'ember-chili', 'star-mercury', 'fizzing-barm', 'dragon-flint'];
const SHELF = [...BASICS, ...BASICS];
const ONLY_TODAY = { hardOrderChance: 0, beyondShelfChance: 0 };

const defsOf = (ids) => ids.map((id) => content.ingredients.get(id));
const average = (orders) => orders.reduce((sum, { potency }) => sum + potency, 0) / orders.length;

function greet(world, terms = {}) {
  const customer = visitor(world);
  rebuildDerived(world);
  placeOrder(world, customer, terms);
  return { ...read(world.components.Order, customer), world, customer };
}

const ordersOn = (count, setting, terms = {}) =>
  seeds(count).map((seed) => greet(stockedShop({ seed, ...setting }), terms));
const isProven = ({ world, customer, recipe }) => canMake(world, customer, defsOf(recipe));

test('the very first order is a plain tonic that two ingredients make', () => {
  for (const order of ordersOn(10, { shelf: SHELF })) {
    expect(order).toMatchObject({
      type: 'tonic',
      wishes: ['any'],
      potency: 6,
      dueDay: 1,
      accepted: false,
      fickle: false,
    });
  }
});

test.each([2, 9, 24])('on day %i an order’s recipe makes it, from the shelf if it is due today', (day) => {
  for (const order of ordersOn(15, { day, shelf: SHELF, tuning: { beyondShelfChance: 0, hardOrderChance: 40 } })) {
    expect(isProven(order)).toBe(true);
    expect(order.dueDay > day || holdsAll(SHELF, order.recipe)).toBe(true);
    expect(new Set(order.wishes).size).toBe(order.wishes.length);
    expect(content.potions.get(order.type).day).toBeLessThanOrEqual(day);
  }
});

test('an order beyond the shelf lacks an ingredient or a few points, and never asks for more than a first mark may', () => {
  const beyond = ordersOn(30, { day: 8, shelf: BASICS }).filter(({ recipe }) => recipe.length === 0);
  expect(beyond.length).toBeGreaterThan(3);
  expect(beyond.filter(({ world, customer }) => canMake(world, customer, defsOf(BASICS)))).toEqual([]);
  expect(beyond.filter(({ world, potency }) => potency > highestAsk(world, []))).toEqual([]);
});

test('beyondShelfChance at 100 puts every order beyond a shelf of basics, for today', () => {
  for (const order of ordersOn(10, { day: 16, shelf: BASICS, tuning: { beyondShelfChance: 100 } })) {
    expect(order).toMatchObject({ recipe: [], dueDay: 16 });
    expect(canMake(order.world, order.customer, defsOf(BASICS))).toBe(false);
  }
});

test('with a bare shelf they order for a later day, from what the supplier has and what keeps', () => {
  for (const order of ordersOn(10, { day: 12, tuning: ONLY_TODAY })) {
    expect(order.dueDay).toBeGreaterThan(12);
    expect(isProven(order)).toBe(true);
    expect(defsOf(order.recipe).filter(({ day, weight, keeps }) => day > 12 || weight === 0 || keeps !== null)).toEqual(
      [],
    );
  }
});

test('what an accepted order needs is spared, by new orders and by advice', () => {
  const world = stockedShop({ day: 2, shelf: SHELF, tuning: ONLY_TODAY });
  const first = greet(world);
  world.components.Order.accepted[first.customer] = true;
  const second = greet(world);
  expect(holdsAll(SHELF, [...first.recipe, ...second.recipe])).toBe(true);
  expect(problemOf(world, second.customer).hand).toEqual(without(SHELF.toSorted(), first.recipe));
  expect(problemOf(world, first.customer).hand).toEqual(SHELF.toSorted());
});

test('orders grow with the day, with a good record, and when asked to be harder', () => {
  const setting = { day: 5, shelf: SHELF, tuning: { ...ONLY_TODAY, secondMarkHeight: 300 } };
  const usual = average(ordersOn(12, setting));
  const afterGoodService = seeds(12).map((seed) => {
    const world = stockedShop({ seed, ...setting });
    const { allTime } = world.components.Ledger;
    allTime[shopOf(world)] = { ...allTime[shopOf(world)], served: 30 };
    return greet(world);
  });
  expect(average(afterGoodService)).toBeGreaterThan(usual);
  expect(average(ordersOn(12, setting, { harder: true }))).toBeGreaterThan(usual);
  expect(average(ordersOn(12, { ...setting, day: 15 }))).toBeGreaterThan(usual);
});

test('a wish can name the regular’s favourite', () => {
  for (const { wishes } of ordersOn(5, { day: 2, shelf: SHELF, tuning: { ...ONLY_TODAY, favouriteChance: 100 } })) {
    expect(wishes).toEqual(['sweet']);
  }
});

const stories = [...content.stories.values()];

test('every part of every quest can be ordered once all is unlocked', () => {
  const unplaced = stories.filter((story) => greet(stockedShop({ day: 25 }), { story }).story !== story.id);
  expect(unplaced).toEqual([]);
});

test('a quest that cannot be made yet gives way to a plain order', () => {
  expect(greet(stockedShop({ day: 2, shelf: SHELF }), { story: content.stories.get('luna-3') }).story).toBe('');
});

test('a hard order is for a later day, up to the longest wait, and owes no advance yet', () => {
  const tuning = { hardOrderChance: 100, beyondShelfChance: 0, longestWait: 2 };
  const orders = ordersOn(8, { day: 9, shelf: SHELF, tuning });
  expect(new Set(orders.map(({ dueDay }) => dueDay))).toEqual(new Set([10, 11]));
  for (const { wishes, advance } of orders) {
    expect(content.wishes.get(wishes[0]).hard).toBe(true);
    expect(advance).toBe(0);
  }
});

test('no order falls due on a festival’s day', () => {
  const orders = ordersOn(8, { day: 12, tuning: { ...ONLY_TODAY, longestWait: 2 } });
  expect(new Set(orders.map(({ dueDay }) => dueDay))).toEqual(new Set([13, 15]));
});
