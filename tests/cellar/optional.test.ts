/** The cellar can be skipped: nothing upstairs hands out, or waits for, what only it gives. */
import { describe, expect, test } from 'vitest';
import { attach, childrenOf, despawn, each } from '#components/entities.ts';
import { isFromCellarOnly } from '#components/ingredients/rows.ts';
import { spawnCrateOnOrder } from '#prefabs/ingredients.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { ingredientsIn, suppliersRange } from '#systems/ingredients/queries.ts';
import { deliverCrates } from '#systems/supplier/deliver-crates.ts';
import { seeds, stockedShop, visitor } from '#tests/bench/stocked-shop.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';

const FROM_BELOW = [...SHIPPED.loot.values()].filter(({ kind }) => kind === 'ingredient').map(({ id }) => id);
const amongThem = (ids) => ids.filter((id) => FROM_BELOW.includes(id));
const PAIR = ['star-mercury', 'wormwood'];

function acceptOrder(world, dueDay) {
  const customer = visitor(world);
  const order = { type: 'tonic', wishes: [], story: '', potency: 6, dueDay, recipe: PAIR };
  attach(world, customer, world.components.Order, { ...order, accepted: true, advance: 0, fickle: false });
  return customer;
}

/** The ids of all that the night delivers. */
function night(world) {
  const { NewDay, Calendar, Delivery } = world.components;
  attach(world, shopOf(world), NewDay, { day: dayOf(world) + 1 });
  deliverCrates(world);
  Calendar.day[shopOf(world)]++;
  return each(world, Delivery).flatMap((crate) => ingredientsIn(world, crate).map(({ id }) => id));
}

function useUpShelf(world) {
  for (const item of childrenOf(world, shopOf(world), world.components.Ingredient)) despawn(world, item);
}

test('its eight or more ingredients are in no supplier’s range, offer or gift', () => {
  const elsewhere = [
    ...suppliersRange(stockedShop(), Infinity).map(({ id }) => id),
    ...[...SHIPPED.offers.values()].map(({ item }) => item),
    ...[...SHIPPED.customers.values(), ...SHIPPED.events.values()].map(({ gift }) => gift),
  ];
  const cellarOnly = [...SHIPPED.ingredients.values()].filter((def) => isFromCellarOnly(SHIPPED, def));
  expect(amongThem(elsewhere)).toEqual([]);
  expect(cellarOnly.length).toEqual(FROM_BELOW.length);
  expect(FROM_BELOW.length).toBeGreaterThanOrEqual(8);
});

test('a shelf full of them draws none into a crate', () => {
  for (const seed of seeds(3)) {
    const world = stockedShop({ seed, day: 20, shelf: FROM_BELOW });
    acceptOrder(world, 22);
    spawnCrateOnOrder(world, 20);
    const delivered = night(world);
    expect(delivered).toHaveLength(20);
    expect(amongThem(delivered)).toEqual([]);
  }
});

describe('an order that they could make', () => {
  const shopWithCinders = () => stockedShop({ day: 20, shelf: ['cinder-heart'], tuning: { basketSize: 0 } });

  test('does not count on them before it is due, so the advance is from the supplier’s range', () => {
    const world = shopWithCinders();
    acceptOrder(world, 22);
    night(world);
    useUpShelf(world);
    expect(night(world).toSorted()).toEqual(PAIR);
  });

  test('takes them on its day, with no advance then or later', () => {
    const world = shopWithCinders();
    const customer = acceptOrder(world, 21);
    expect(night(world)).toEqual([]);
    expect(world.components.Order.recipe[customer]).toEqual(['cinder-heart']);
    useUpShelf(world);
    expect(night(world)).toEqual([]);
  });
});
