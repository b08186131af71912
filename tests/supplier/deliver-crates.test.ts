import { expect, test } from 'vitest';
import { attach, despawn, each, only } from '#components/entities.ts';
import { spawnCrateOnOrder } from '#prefabs/ingredients.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { tuned } from '#systems/core/tunables.ts';
import { ingredientsIn } from '#systems/ingredients/queries.ts';
import { PRICES } from '#systems/ingredients/tuning.ts';
import { deliverCrates } from '#systems/supplier/deliver-crates.ts';
import { canMakeAll } from '#tests/bench/campaign.ts';
import { seeds, stockedShop, visitor } from '#tests/bench/stocked-shop.ts';

const PAIR = ['wormwood', 'star-mercury'];

/** What stands in the room after a night with crates of these sizes on order. */
function night(world, ...sizes) {
  const { Delivery, NewDay } = world.components;
  for (const size of sizes) spawnCrateOnOrder(world, size);
  attach(world, shopOf(world), NewDay, { day: dayOf(world) + 1 });
  deliverCrates(world);
  return each(world, Delivery).map((crate) => ({
    kind: Delivery.kind[crate],
    arrived: Delivery.arrived[crate],
    items: ingredientsIn(world, crate),
  }));
}

function acceptOrder(world, fields = {}) {
  const customer = visitor(world);
  const order = { type: 'tonic', wishes: [], story: '', potency: 6, dueDay: dayOf(world) + 1, recipe: PAIR };
  attach(world, customer, world.components.Order, { ...order, accepted: true, advance: 0, fickle: false, ...fields });
  return customer;
}

const summaryOf = (deliveries) => deliveries.map(({ kind, items }) => [kind, items.map(({ id }) => id).sort()]);

test.each([1, 9, 22])(
  'after day %i crates ordered unseen are full, with something new, nothing locked and few kinds',
  (day) => {
    for (const seed of seeds(5)) {
      const crates = night(stockedShop({ seed, day, renown: 9999 }), 6, 12);
      const items = crates.flatMap((crate) => crate.items);
      expect(crates.map((crate) => [crate.arrived, crate.items.length])).toEqual([
        [true, 6],
        [true, 12],
      ]);
      expect(Math.max(...items.map((item) => item.day))).toBe(day + 1);
      expect(new Set(items).size).toBeLessThanOrEqual(16);
    }
  },
);

test.each([[[]], [[2]], [[12]]])('with crates of %j, all accepted orders can be made together', (sizes) => {
  for (const seed of seeds(5)) {
    const world = stockedShop({ seed, day: 6, shelf: PAIR });
    const customers = [
      acceptOrder(world),
      acceptOrder(world, { potency: 12, recipe: ['wormwood', ...PAIR] }),
      acceptOrder(world, { wishes: ['sour'], recipe: [...PAIR, 'pixie-lemon'] }),
    ];
    night(world, ...sizes);
    expect(canMakeAll(world, customers)).toBe(true);
  }
});

test('an order takes the recipe that the shelf allows, and needs no advance', () => {
  const world = stockedShop({ shelf: ['ember-chili', 'dragon-flint'] });
  const customer = acceptOrder(world);
  expect(night(world)).toEqual([]);
  expect(world.components.Order.recipe[customer].toSorted()).toEqual(['dragon-flint', 'ember-chili']);
});

test('what an order lacks is sent once, at a price', () => {
  const world = stockedShop({ shelf: ['wormwood'], tuning: { basketSize: 0 } });
  const customer = acceptOrder(world);
  expect(summaryOf(night(world))).toEqual([['advance', ['star-mercury']]]);
  despawn(world, only(world, world.components.Delivery));
  expect(night(world)).toEqual([]);
  expect(world.components.Order.advance[customer]).toBe(tuned(world, PRICES.commonPrice));
});

test('an order does not count on what could spoil before it is due', () => {
  const world = stockedShop({ shelf: ['glow-berry', 'glow-berry'] });
  const customer = acceptOrder(world, { dueDay: 4 });
  night(world);
  expect(world.components.Order.recipe[customer]).toEqual(PAIR);
});

test('an advance waits for the morning on which the order is due, so it cannot be used up before', () => {
  const world = stockedShop({ tuning: { basketSize: 0 } });
  acceptOrder(world, { dueDay: 3 });
  expect(night(world)).toEqual([]);
  world.components.Calendar.day[shopOf(world)] = 2;
  expect(summaryOf(night(world))).toEqual([['advance', PAIR.toSorted()]]);
});

test('the neighbour brings a basket only when nothing can be brewed', () => {
  expect(night(stockedShop({ shelf: ['wormwood'] }))).toMatchObject([{ kind: 'basket', arrived: true }]);
  expect(night(stockedShop({ shelf: PAIR }))).toEqual([]);
});
