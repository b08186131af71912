import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attach, childrenOf, each, has, read, serialOf } from '#components/entities.ts';
import { SCHEDULE } from '#schedule';
import { capacityOf } from '#systems/brewing/queries.ts';
import { restockOvernight } from '#systems/buildings/restock-overnight.ts';
import { shopOf } from '#systems/core/queries.ts';
import { stockSingles } from '#systems/supplier/stock-singles.ts';
import { settleTransactions } from '#systems/trade/settle-transactions.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import {
  customerIn,
  emptyWorld,
  entityWith,
  eventsOf,
  idsOwnedBy,
  offerNamed,
  play,
  shelfIds,
  shopWith,
  stockOf,
} from '#tests/fixtures/world.ts';

const TIMBER = { id: 'timber', grants: 'resource', item: 'timber', amount: 1, limit: 'none', soldOut: false };

function offerCosting(world, payer, costs, owner) {
  const offer = entityWith(world, { Offer: TIMBER, Transaction: { payer: serialOf(world, payer) } }, owner);
  for (const [amount, resource] of costs) entityWith(world, { Cost: { amount, resource } }, offer);
  return offer;
}

/** Each feature redeems its own kind. */
function redeemTokens(world) {
  for (const [name, system] of Object.entries(SCHEDULE)) if (name.startsWith('redeem')) system(world);
}

describe('settleTransactions', () => {
  test('pays the cost and grants only a token', () => {
    const world = emptyWorld();
    const payer = entityWith(world, { Stock: { amounts: { coins: 10 } } });
    const offer = entityWith(world, { Offer: TIMBER, Transaction: { payer: serialOf(world, payer) } });
    entityWith(world, { Cost: { amount: 3, resource: 'coins' } }, offer);

    settleTransactions(world);

    const { Stock, ResourceToken } = world.components;
    const [token] = childrenOf(world, payer, ResourceToken);
    expect(Stock.amounts[payer]).toEqual({ coins: 7 });
    expect(read(ResourceToken, token)).toMatchObject({ item: 'timber', amount: 1 });
  });

  test('totals costs by resource, and a failure changes nothing and says what is missing', () => {
    const world = emptyWorld();
    const payer = entityWith(world, { Stock: { amounts: { coins: 10, timber: 5 } } });
    const offer = offerCosting(world, payer, [
      [1, 'timber'],
      [6, 'coins'],
      [6, 'coins'],
      [1, 'herbs'],
    ]);

    settleTransactions(world);

    expect(stockOf(world, payer)).toEqual({ coins: 10, timber: 5 });
    expect(childrenOf(world, payer)).toEqual([]);
    expect(has(world, offer, world.components.Transaction)).toBe(false);
    expect(world.events).toEqual([
      {
        type: 'purchaseFailed',
        offer: 'timber',
        missing: [
          { resource: 'coins', amount: 2 },
          { resource: 'herbs', amount: 1 },
        ],
      },
    ]);
  });

  test('looks for a resource on the payer, then on the offer, then on its owner', () => {
    const world = emptyWorld();
    const payer = entityWith(world, { Stock: { amounts: { coins: 5 } } });
    const building = entityWith(world, { Stock: { amounts: { coins: 5, timber: 5, herbs: 5 } } });
    const offer = offerCosting(
      world,
      payer,
      [
        [1, 'coins'],
        [2, 'timber'],
        [3, 'herbs'],
      ],
      building,
    );
    attach(world, offer, world.components.Stock, { amounts: { timber: 5 } });

    settleTransactions(world);

    expect([payer, offer, building].map((holder) => stockOf(world, holder))).toEqual([
      { coins: 4 },
      { timber: 3 },
      { coins: 5, timber: 5, herbs: 2 },
    ]);
  });

  test('no sequence of purchases changes a balance except by its costs and grants', () => {
    const cost = fc.tuple(fc.nat(9), fc.constantFrom('coins', 'timber'));
    const property = fc.property(
      fc.nat(60),
      fc.array(fc.array(cost, { maxLength: 4 }), { maxLength: 20 }),
      (coins, purchases) => {
        const world = emptyWorld();
        const payer = entityWith(world, { Stock: { amounts: { coins, timber: 3 } } });
        let expected = { coins, timber: 3 };
        for (const costs of purchases) {
          offerCosting(world, payer, costs);
          settleTransactions(world);
          redeemTokens(world);
          const after = { ...expected };
          for (const [amount, resource] of costs) after[resource] -= amount;
          if (after.coins >= 0 && after.timber >= 0) expected = { ...after, timber: after.timber + 1 };
          expect(stockOf(world, payer)).toEqual(expected);
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('redeemTokens', () => {
  function redeem(world, name, item, amount) {
    entityWith(world, { [name]: { item, amount } }, shopOf(world));
    redeemTokens(world);
    expect(each(world, world.components[name])).toEqual([]);
  }

  test('an ingredient token puts it on the shelf', () => {
    const world = shopWith();
    redeem(world, 'IngredientToken', 'sugar', 2);
    expect(shelfIds(world)).toEqual(['sugar', 'sugar']);
  });

  test('a crate token orders a delivery', () => {
    const world = shopWith();
    redeem(world, 'CrateToken', '', 6);
    const { Delivery } = world.components;
    expect(each(world, Delivery).map((crate) => read(Delivery, crate))).toEqual([
      { kind: 'crate', size: 6, arrived: false },
    ]);
  });

  test('a building token brings its status', () => {
    const world = shopWith();
    expect(capacityOf(world)).toBe(4);
    redeem(world, 'BuildingToken', 'rim', 1);
    expect(capacityOf(world)).toBe(5);
  });

  test('a round token reaches every customer in the shop', () => {
    const world = shopWith();
    const guests = [customerIn(world), customerIn(world, { id: 'bob', spot: 'window' })];
    redeem(world, 'RoundToken', 'tea', 1);
    expect(guests.map((guest) => idsOwnedBy(world, guest, 'Status'))).toEqual([['tea'], ['tea']]);
  });
});

describe('offers in play', () => {
  test('a bought planter replaces its offer with its own, which needs its own stock', () => {
    const world = shopWith({ phase: 'evening', coins: 25, timber: 2 });
    play(world, { type: 'buy', offer: offerNamed(world, 'planter') });
    const [planter] = each(world, world.components.Building);
    const pick = { type: 'buy', offer: offerNamed(world, 'pick') };
    expect(offerNamed(world, 'planter')).toBeUndefined();
    expect(play(world, pick)[0].refusal).toEqual({
      reason: 'cannot afford',
      missing: [{ resource: 'herbs', amount: 1 }],
    });

    play(world, { type: 'sleep' }, pick);

    expect(shelfIds(world)).toEqual(['sugar']);
    expect(stockOf(world)).toEqual({ coins: 4, timber: 0 });
    expect(stockOf(world, planter)).toEqual({ herbs: 0 });
  });

  test('a double click on what is affordable once buys it once', () => {
    const world = shopWith({ phase: 'evening', coins: 5 });
    const buy = { type: 'buy', offer: offerNamed(world, 'timber') };
    expect(eventsOf(play(world, buy, buy), 'purchased')).toHaveLength(1);
    expect(stockOf(world)).toEqual({ coins: 2, timber: 1 });
  });

  test.each([
    ['rim', 'evening', 'locked'],
    ['crate', 'open', 'wrong time of day'],
    ['tea', 'open', 'nobody here'],
  ])('%s in the %s is refused: %s', (id, phase, reason) => {
    const world = shopWith({ phase, coins: 99 });
    expect(play(world, { type: 'buy', offer: offerNamed(world, id) })[0].refusal).toEqual({ reason });
  });
});

test('restockOvernight grows a planter up to what it holds, and brings daily offers back', () => {
  const world = shopWith();
  const planter = entityWith(world, { Building: { id: 'planter', price: [] }, Stock: { amounts: { herbs: 1 } } });
  const crate = offerNamed(world, 'crate');
  world.components.Offer.soldOut[crate] = true;
  restockOvernight(world);
  expect(stockOf(world, planter)).toEqual({ herbs: 1 });

  attach(world, shopOf(world), world.components.NewDay, { day: 2 });
  restockOvernight(world);
  restockOvernight(world);

  expect(stockOf(world, planter)).toEqual({ herbs: 2 });
  expect(world.components.Offer.soldOut[crate]).toBe(false);
});

test('stockSingles offers ingredients priced by rarity for one evening', () => {
  const world = shopWith({ phase: 'evening', coins: 20, tuning: { singlesOnSale: 6, rarePrice: 13 } });
  stockSingles(world);
  const buy = { type: 'buy', offer: offerNamed(world, 'single:lily') };

  expect(eventsOf(play(world, buy, buy), 'refused')[0].refusal).toEqual({ reason: 'sold out' });
  expect(shelfIds(world)).toEqual(['lily']);
  expect(stockOf(world).coins).toBe(7);
  play(world, { type: 'sleep' });
  expect(offerNamed(world, 'single:sugar')).toBeUndefined();
});

test('a shipped planter grows every other night, from the first', () => {
  const world = shopWith({ content: SHIPPED });
  const planter = entityWith(world, { Building: { id: 'planter', price: [] }, Stock: { amounts: { herbs: 0 } } });
  const herbs = [1, 2, 3, 4].map((day) => {
    world.components.Calendar.day[shopOf(world)] = day;
    attach(world, shopOf(world), world.components.NewDay, { day: day + 1 });
    restockOvernight(world);
    return stockOf(world, planter).herbs;
  });
  expect(herbs).toEqual([1, 1, 2, 2]);
});
