import { describe, expect, test } from 'vitest';
import { childrenOf, read } from '#components/entities.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { shopOf } from '#systems/core/queries.ts';
import { rememberSales } from '#systems/customers/remember-sales.ts';
import { payOf } from '#systems/orders/pay-queries.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { paying } from '#tests/fixtures/sales.ts';
import { customerIn, eventsOf, play, potionOnRack, shelfIds, shopWith, stockOf } from '#tests/fixtures/world.ts';

const BONDS = {
  startingBond: 40,
  friendFrom: 60,
  dislikeBelow: 30,
  bondForServing: 6,
  bondForFavourite: 5,
  bondForStrength: 4,
  bondForAmends: 12,
  bondForLetDown: 14,
  bondForNoRefund: 3,
};
const annIn = (world) => read(world.components.Regular, meet(world, 'ann'));

describe('rememberSales', () => {
  test('each thing that pleases is noted with its reason', () => {
    const world = shopWith({ tuning: BONDS });
    paying(world, { order: { potency: 4 } }, { potency: 30, sweet: 1 });
    rememberSales(world);
    expect(annIn(world)).toMatchObject({ bond: 55, lastPaid: 20 });
    expect(annIn(world).changes.map(({ reason, amount }) => `${reason} ${amount}`)).toEqual([
      'strong 4',
      'favourite 5',
      'served 6',
    ]);
  });

  test('a quest ends with gifts; an older save’s festival order is counted', () => {
    const world = shopWith({ tuning: { questGifts: 2 } });
    paying(world, { order: { story: 'ann-1' } }, {});
    paying(world, { id: 'mayor', order: { story: 'fair', dueDay: 14 } }, {});
    rememberSales(world);
    expect(annIn(world).questDone).toBe(1);
    expect(shelfIds(world)).toEqual(['lily', 'lily']);
    expect(world.components.Campaign.festivalsServed[shopOf(world)]).toEqual([2]);
  });
});

describe('relationships in play', () => {
  function greeted(bond, seed = 'test') {
    const world = shopWith({
      seed,
      day: 2,
      coins: 50,
      shelf: ['berry', 'berry'],
      tuning: { ...BONDS, giftChance: 100, refundShare: 50 },
    });
    play(world, { type: 'setBond', regular: 'ann', bond });
    world.components.Regular.lastPaid[meet(world, 'ann')] = 30;
    const customer = customerIn(world, { state: 'ready' });
    play(world, { type: 'greet', customer });
    return { world, customer };
  }
  const crossVisits = () => Array.from({ length: 20 }, (_, seed) => greeted(10, String(seed)));
  const isComplaint = ({ world, customer }) => world.components.Customer.state[customer] === 'complaining';

  test('declining costs nothing, but breaking a promise does', () => {
    const world = shopWith({ tuning: BONDS });
    play(world, { type: 'decline', customer: customerIn(world, { state: 'ordering', order: {} }) });
    expect(annIn(world).bond).toBe(40);
    play(world, { type: 'decline', customer: customerIn(world, { order: {} }) });
    expect(annIn(world).bond).toBe(26);
  });

  test('a friend brings a gift, asks for their quest, and tips more', () => {
    const { world, customer } = greeted(60);
    expect(shelfIds(world).at(-1)).toBe('lily');
    expect(world.components.Order.story[customer]).toBe('ann-1');
    const asFriend = payOf(world, customer, 10).tip;
    play(world, { type: 'setBond', regular: 'ann', bond: 59 });
    expect(payOf(world, customer, 10).tip).toBeLessThan(asFriend);
  });

  test('a refund is bought like anything else, and wins them back; refusing it does not', () => {
    const [paid, refused] = crossVisits().filter(isComplaint);
    play(paid.world, { type: 'buy', offer: childrenOf(paid.world, paid.customer, paid.world.components.Offer)[0] });
    play(refused.world, { type: 'decline', customer: refused.customer });

    expect([paid, refused].map(({ world }) => [stockOf(world).coins, annIn(world).bond])).toEqual([
      [35, 22],
      [50, 7],
    ]);
    expect([paid, refused].map(({ world, customer }) => world.components.Customer.outcome[customer])).toEqual([
      'settled',
      'settled',
    ]);
  });

  test('a cross customer may turn a finished potion down, which stays on the rack', () => {
    const { world, customer } = crossVisits().find(
      (visit) => !isComplaint(visit) && visit.world.components.Order.fickle[visit.customer],
    );
    const potion = potionOnRack(world, { potency: 99 });
    expect(eventsOf(play(world, { type: 'serve', customer, potion }), 'changedMind')).toHaveLength(1);
    expect(rackOf(world)).toEqual([potion]);
    expect(stockOf(world).coins).toBe(50);
    expect(annIn(world).bond).toBe(22);
  });
});

test('a cross regular who has never paid asks for no refund', () => {
  for (let seed = 0; seed < 8; seed++) {
    const world = shopWith({ seed: String(seed), shelf: ['berry'], tuning: { ...BONDS, startingBond: 10 } });
    const customer = customerIn(world, { state: 'ready' });
    play(world, { type: 'greet', customer });
    expect(world.components.Customer.state[customer]).toBe('ordering');
  }
});
