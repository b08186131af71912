import { expect, test } from 'vitest';
import { each, has, only, serialOf } from '#components/entities.ts';
import { shopOf } from '#systems/core/queries.ts';
import { redeemRefunds } from '#systems/customers/redeem-rounds-and-refunds.ts';
import { redeemSales } from '#systems/customers/redeem-sales.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { statusesOn } from '#systems/statuses/queries.ts';
import { paying } from '#tests/fixtures/sales.ts';
import { customerIn, entityWith, shopWith, stockOf } from '#tests/fixtures/world.ts';

test('redeemSales books the tip apart, ends what lasts until a sale, and lets the bottle go', () => {
  const world = shopWith({ coins: 5 });
  const { Customer, Bill, Potion, Ledger } = world.components;
  paying(world, { order: {} }, { potency: 4 });
  const customer = only(world, Customer);
  Bill.tip[customer] = 3;
  applyStatus(world, shopOf(world), 'inspired');
  applyStatus(world, customer, 'impatient');
  entityWith(world, { PotionToken: { item: 'plain', amount: 20 } }, customer);
  world.events = [];

  redeemSales(world);
  expect(stockOf(world).coins).toBe(25);
  expect(Ledger.today[shopOf(world)]).toMatchObject({ sales: 17, tips: 3 });
  expect(has(world, customer, Bill)).toBe(false);
  expect(each(world, Potion)).toEqual([]);
  expect(statusesOn(world, shopOf(world))).toEqual([]);
  expect(statusesOn(world, customer)).toEqual([]);
  expect(world.events[0]).toMatchObject({
    type: 'sold',
    customer: serialOf(world, customer),
    potionType: 'plain',
    performance: { problem: { pay: { purse: 320 } } },
  });
});

test('redeemRefunds gives the coins to that regular alone, and mends the bond', () => {
  const world = shopWith({ tuning: { startingBond: 20, bondForAmends: 12 } });
  const ann = customerIn(world, { state: 'complaining' });
  const bob = customerIn(world, { id: 'bob' });
  entityWith(world, { RefundToken: { item: 'ann', amount: 15 } }, shopOf(world));

  redeemRefunds(world);
  expect(stockOf(world, ann).coins).toBe(315);
  expect(stockOf(world, bob).coins).toBe(300);
  expect(world.components.Regular.bond[meet(world, 'ann')]).toBe(32);
  expect(world.events.at(-1)).toEqual({ type: 'refunded', customer: serialOf(world, ann) });
});
