/** Charms and trade: growth on a sale, the supplier's tray, and promises that no charm can spoil. */
import { describe, expect, test } from 'vitest';
import { attach, each } from '#components/entities.ts';
import { rackOf } from '#systems/brewing/index.ts';
import { growCharms, stockCharms } from '#systems/charms/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { parseCondition } from '#systems/effects/rules/index.ts';
import { placeOrder, problemOf } from '#systems/orders/index.ts';
import { advise, mostPotent, nextMove, reachOfMarks } from '#systems/orders/rules/index.ts';
import { CHARMED, hang, hungIds } from '#tests/fixtures/charms.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { paying } from '#tests/fixtures/sales.ts';
import { add, answer, customerIn, play, shopWith, stockOf, wait } from '#tests/fixtures/world.ts';

const FIRE = { type: 'fire' };
const BUDGET = 10_000;

describe('growth', () => {
  function grownAfter(moves, sales, tuning = {}) {
    const world = shopWith({ content: CHARMED, shelf: ['berry', 'lily'], tuning });
    const [coal] = hang(world, 'coal');
    play(world, ...moves, { type: 'brew' });
    for (const potion of rackOf(world).slice(0, sales)) {
      const customer = customerIn(world, { order: {} });
      play(world, { type: 'serve', customer, potion });
      wait(world, 8);
    }
    return world.components.Charm.grown[coal];
  }

  test.each([
    ['a sale that meets its condition', [add('berry'), FIRE], 1, 1],
    ['two bottles of one brew', [add('berry'), add('lily'), FIRE], 2, 1],
    ['a potion that is not sold', [add('berry'), FIRE], 0, 0],
    ['a sale that does not meet it', [add('berry')], 1, 0],
    ['a brew for which it was muted', [add('berry'), FIRE, { type: 'toggleMute', charm: 'coal' }], 1, 0],
  ])('after %s', (_what, moves, sales, times) => {
    expect(grownAfter(moves, sales)).toBe(times);
  });

  test('stops at its most', () => {
    expect(grownAfter([add('berry'), FIRE], 1, { mostGrowth: 0 })).toBe(0);
  });

  test('needs the potion to have been brewed under the charm', () => {
    const world = shopWith({ content: CHARMED });
    paying(world, { order: {} }, { potency: 5 });
    const [potion] = each(world, world.components.Potion);
    world.components.Potion.fired[potion] = true;
    attach(world, potion, world.components.Charmed, { charms: [{ id: 'plus', strength: 1 }] });
    const [coal] = hang(world, 'coal');
    growCharms(world);
    expect(world.components.Charm.grown[coal]).toBe(0);
  });
});

describe('the supplier', () => {
  const tuning = { cauldronHooks: 1, charmSaleDay: 3, charmSaleDays: 2, commonCharmPrice: 100 };
  const onSale = (world) =>
    each(world, world.components.Offer).filter((offer) => world.components.Offer.grants[offer] === 'boughtCharm');
  function closeOn(world, day) {
    world.components.Calendar.day[shopOf(world)] = day;
    answer(world, stockCharms, shopOf(world), { Closing: {} });
    return onSale(world).map((offer) => world.index.serials[offer]);
  }

  test('has none before their day, and then keeps the same for some days', () => {
    const world = shopWith({ content: CHARMED, phase: 'evening', tuning });
    expect(closeOn(world, 2)).toEqual([]);
    const first = closeOn(world, 3);
    expect(first).toHaveLength(3);
    expect(closeOn(world, 4)).toEqual(first);
    expect(closeOn(world, 5)).not.toContain(first[0]);
  });

  test('sells one once, after a reload too, and it is hung', () => {
    const stocked = shopWith({ content: CHARMED, phase: 'evening', coins: 250, tuning });
    closeOn(stocked, 3);
    const world = reloaded(stocked);
    const [offer] = onSale(world);
    const id = world.components.Offer.item[offer];
    play(world, { type: 'buy', offer }, { type: 'buy', offer });
    expect(hungIds(world)).toEqual([id]);
    expect(stockOf(world).coins).toBe(150);
  });
});

describe('with a charm that spoils the order', () => {
  function spoilt() {
    const world = shopWith({ content: CHARMED, shelf: ['berry'] });
    hang(world, 'plus', 'sour');
    return { ...problemOf(world, customerIn(world, { order: {} })), condition: parseCondition('sour = 0') };
  }

  test('a hint mutes it, and no other', () => {
    expect(advise(spoilt(), CHARMED, BUDGET, false).best.recipe.muted).toEqual(['sour']);
  });

  test('the next move is to mute it, and then to go on', () => {
    const next = (muted) => nextMove(spoilt(), { type: 'plain', moves: [], muted }, CHARMED, BUDGET, false);
    expect(next([])).toEqual({ toggleMute: 'sour' });
    expect(next(['sour'])).toEqual({ move: add('berry') });
  });

  test('the best is proved over every way of muting', () => {
    expect(mostPotent(spoilt(), CHARMED, BUDGET)).toMatchObject({ status: 'best', best: { potency: 15 } });
  });

  test('a mark is ruled out only if no way of muting reaches it', () => {
    expect(reachOfMarks(spoilt(), CHARMED, BUDGET)).toEqual(['found', 'impossible', 'impossible']);
  });
});

test('an order asks for no more than the cards make with every charm muted', () => {
  const world = shopWith({ content: CHARMED, shelf: ['berry'], tuning: { firstDayPotency: 14 } });
  hang(world, 'plus');
  const customer = customerIn(world, { state: 'ordering' });
  placeOrder(world, customer);
  expect(world.components.Order.potency[customer]).toBeLessThanOrEqual(5);
});
