import { describe, expect, test } from 'vitest';
import { read } from '#components/entities.ts';
import { customerViews } from '#src/orders/view/orders.ts';
import { rackOf } from '#systems/brewing/index.ts';
import { fittingPotion, placeOrder } from '#systems/orders/index.ts';
import { proveEveryWay } from '#systems/orders/rules/order-draw.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { nextQuestPart } from '#systems/regulars/index.ts';
import { noteFacts } from '#systems/story/facts.ts';
import { epiloguesOf, knows, outcomesShown } from '#systems/story/index.ts';
import { ownedIds } from '#tests/fixtures/charms.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { STORIED } from '#tests/fixtures/story.ts';
import { add, customerIn, play, potionOnRack, shopWith, wait } from '#tests/fixtures/world.ts';

const ORDER = { story: 'ann-1', potency: 0 };
const idsOf = (rows) => rows.map(({ id }) => id);

function servedWith(...steps) {
  const world = shopWith({ content: STORIED, day: 5, shelf: ['sugar'], tuning: { crowdLimit: 0 } });
  const customer = customerIn(world, { order: ORDER });
  play(world, add('sugar'), ...steps, { type: 'brew' });
  play(world, { type: 'serve', customer, potion: rackOf(world)[0] });
  wait(world, 0.1);
  play(world, { type: 'closeShop' });
  return world;
}

describe('a choice in the cauldron', () => {
  test.each([
    [[{ type: 'fire' }], 'hot', 'ember'],
    [[], 'cold', 'chili'],
  ])('after %j goes the %s way, and leaves the %s once', (steps, outcome, charm) => {
    const world = servedWith(...steps);
    play(world, { type: 'endScene', id: 'later' });
    const later = reloaded(world);
    play(later, { type: 'sleep' }, { type: 'openShop' }, { type: 'closeShop' });
    expect(idsOf(outcomesShown(later))).toEqual([outcome]);
    expect(ownedIds(later)).toEqual([charm]);
  });

  test('shows nothing until it has been told, but has its epilogue', () => {
    const world = servedWith();
    expect(outcomesShown(world)).toEqual([]);
    expect(ownedIds(world)).toEqual([]);
    expect(idsOf(epiloguesOf(world))).toEqual(['cold']);
  });

  test('is made by the latest bottle that fits, and not the weakest', () => {
    const world = shopWith({ content: STORIED });
    const customer = customerIn(world, { order: ORDER });
    potionOnRack(world, { potency: 1 });
    const latest = potionOnRack(world, { potency: 9 });
    expect(fittingPotion(world, customer)).toBe(latest);
  });

  test('is on the ticket, with the way that the bottle would go', () => {
    const world = shopWith({ content: STORIED });
    customerIn(world, { order: ORDER });
    potionOnRack(world, { potency: 1 });
    const [{ order }] = customerViews(world);
    expect(order.ways.map(({ label }) => label)).toEqual(['Hot', 'Cold']);
    expect(order.ready.appraisal.way).toBe('cold');
  });

  test('asks for a potency that both ways reach, and sets aside the cards of both', () => {
    const ways = [{ condition: { kind: 'fired' } }, { condition: null }];
    const prove = ({ condition }) =>
      condition ? { potency: 5, recipe: ['a', 'b'] } : { potency: 8, recipe: ['a', 'a'] };
    expect(proveEveryWay({ condition: null }, ways, prove)).toEqual({ potency: 5, recipe: ['a', 'b', 'a'] });
  });

  test('is still ordered if one way cannot be made', () => {
    const prove = ({ condition }) => (condition ? null : { potency: 8, recipe: ['a'] });
    expect(proveEveryWay({ condition: null }, [{ condition: { kind: 'fired' } }], prove).potency).toBe(8);
  });
});

test('a part of a quest waits for its scene', () => {
  const world = shopWith({ content: STORIED });
  const customer = customerIn(world);
  world.components.Regular.bond[meet(world, 'ann')] = 100;
  expect(nextQuestPart(world, customer)).toBeUndefined();
  noteFacts(world, ['hello']);
  expect(nextQuestPart(world, customer).id).toBe('ann-1');
});

test('a quest that was finished before there were choices went the first way', () => {
  const world = shopWith({ content: STORIED });
  world.components.Regular.questDone[meet(world, 'ann')] = 1;
  play(world, { type: 'closeShop' });
  expect(knows(world, 'hot')).toBe(true);
});

test('an outcome shows in the greeting and the wish of later orders', () => {
  const tuning = { outcomeWishChance: 100, hardOrderChance: 0, beyondShelfChance: 0 };
  const world = shopWith({ content: STORIED, day: 5, shelf: ['sugar', 'berry', 'berry'], tuning });
  noteFacts(world, ['hot', 'later']);
  const customer = customerIn(world);
  placeOrder(world, customer);
  expect(read(world.components.Order, customer).wishes).toEqual(['mild']);
  expect(customerViews(world)[0].warm).toBe('Phew.');
});
