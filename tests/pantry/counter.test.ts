import { describe, expect, test } from 'vitest';
import { attach, each } from '#components/entities.ts';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { runTick } from '#schedule';
import { withinReach } from '#systems/brewing/queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { addToShelf } from '#systems/ingredients/shelf.ts';
import { fillCounter } from '#systems/pantry/fill-counter.ts';
import { counterOf } from '#systems/pantry/queries.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { add, customerIn, play, shopWith } from '#tests/fixtures/world.ts';

/** Two makers with their flavors. Pepper and flint are the stronger pair, and there is room for one pair. */
const TWO_PAIRS = ['sugar', 'sugar', 'yeast', 'yeast', 'pepper', 'pepper', 'flint', 'flint'];
const BREW = { type: 'brew' };
const setOut = (ingredient) => ({ type: 'setOut', ingredient });
const putAway = (ingredient) => ({ type: 'putAway', ingredient });

function filledShop({ shelf = TWO_PAIRS, places = 2, phase = 'evening' } = {}) {
  const world = shopWith({ shelf, phase, tuning: { counterPlaces: places } });
  fillCounter(world);
  return world;
}

const inHand = (world) => [...new Set(withinReach(world).map(({ id }) => id))].sort();
const reasonAgainst = (world, command) => refusalOf(world, command)?.reason;

function withOrder(world, order) {
  const customer = customerIn(world, { state: order.accepted === false ? 'ordering' : 'waiting', order });
  fillCounter(world);
  return customer;
}

describe('filling', () => {
  test('holds everything while there is room', () => {
    expect(inHand(filledShop({ places: 4 }))).toEqual(['flint', 'pepper', 'sugar', 'yeast']);
  });

  test('takes a maker together with its flavor', () => {
    expect(inHand(filledShop())).toEqual(['flint', 'pepper']);
  });

  test('prefers a pair that will last the day to the dregs of a stronger one', () => {
    const shelf = ['pepper', 'flint', ...Array(4).fill(['sugar', 'yeast']).flat()];
    expect(inHand(filledShop({ shelf }))).toEqual(['sugar', 'yeast']);
  });

  function shopWithCrate() {
    const world = shopWith({ shelf: ['sugar', 'yeast'], phase: 'morning', tuning: { counterPlaces: 2 } });
    spawnDelivery(world, Array(4).fill(['pepper', 'flint']).flat(), 'crate');
    fillCounter(world);
    return world;
  }

  test('chooses again once the crates are unpacked', () => {
    const world = shopWithCrate();
    play(world, { type: 'unpack' });
    expect(inHand(world)).toEqual(['flint', 'pepper']);
  });

  test('leaves the hand alone while a customer is in', () => {
    const world = shopWithCrate();
    customerIn(world, { state: 'browsing' });
    play(world, { type: 'unpack' });
    expect(inHand(world)).toEqual(['sugar', 'yeast']);
  });

  test('prefers what an unanswered order for today would take', () => {
    const world = shopWith({ shelf: TWO_PAIRS, tuning: { counterPlaces: 2 } });
    withOrder(world, { accepted: false, story: 'ann-1', recipe: ['sugar', 'yeast'] });
    expect(inHand(world)).toEqual(['sugar', 'yeast']);
  });

  test('finds an order another recipe, if the best kinds make one', () => {
    const world = shopWith({ shelf: TWO_PAIRS, tuning: { counterPlaces: 2 } });
    const customer = withOrder(world, { recipe: ['sugar', 'yeast'] });
    expect(world.components.Order.recipe[customer].toSorted()).toEqual(['flint', 'pepper']);
  });

  test('never gives two orders the same card', () => {
    const shelf = ['sugar', 'yeast', 'pepper', 'flint'];
    const world = shopWith({ shelf, tuning: { counterPlaces: 2 } });
    customerIn(world, { id: 'bob', spot: 'counterRight', order: { recipe: ['pepper', 'flint'] } });
    const customer = withOrder(world, { recipe: ['sugar', 'yeast'] });
    expect(world.components.Order.recipe[customer]).toEqual(['sugar', 'yeast']);
  });

  test('leaves a puzzle its whole hand', () => {
    const world = shopWith({ shelf: TWO_PAIRS, tuning: { counterPlaces: 2 } });
    attach(world, shopOf(world), world.components.Sandbox, { kind: 'puzzle' });
    fillCounter(world);
    expect(inHand(world)).toHaveLength(4);
  });
});

describe('the pantry', () => {
  test.each([
    ['a card', add('sugar')],
    ['a recipe', { type: 'pour', recipe: { type: 'plain', moves: [add('sugar')] } }],
  ])('keeps %s out of the pot', (_, command) => {
    expect(reasonAgainst(filledShop(), command)).toBe('in the pantry');
  });

  test('takes a kind back when another is set out on a full counter', () => {
    const world = filledShop();
    play(world, setOut('sugar'), setOut('yeast'));
    expect(inHand(world)).toEqual(['sugar', 'yeast']);
  });

  test('leaves a cleared place for the player to fill', () => {
    const world = filledShop();
    play(world, putAway('flint'));
    expect(inHand(world)).toEqual(['pepper']);
  });

  test('does not take what is in a pot', () => {
    const world = filledShop();
    play(world, add('flint'));
    expect(reasonAgainst(world, putAway('flint'))).toBe('in a pot');
  });

  test('takes nothing while the counter has room for all', () => {
    expect(reasonAgainst(filledShop({ places: 4 }), putAway('flint'))).toBe('room for all');
  });
});

describe('the player’s choice', () => {
  test('carries over, and the rest is chosen to suit it', () => {
    const world = filledShop();
    play(world, setOut('yeast'), { type: 'sleep' });
    expect(inHand(world)).toEqual(['sugar', 'yeast']);
  });

  test('keeps a kind in the pantry the next day too', () => {
    const world = filledShop({ places: 3 });
    play(world, putAway('flint'), { type: 'sleep' });
    expect(inHand(world)).toEqual(['pepper', 'sugar', 'yeast']);
  });

  test('survives a reload', () => {
    const world = filledShop();
    play(world, setOut('yeast'));
    expect(counterOf(reloaded(world))).toEqual(counterOf(world));
  });

  test('is forgotten on request', () => {
    const world = filledShop();
    play(world, setOut('sugar'), setOut('yeast'), { type: 'resetCounter' });
    expect(inHand(world)).toEqual(['flint', 'pepper']);
  });
});

describe('after the first bottling', () => {
  function lockedShop(options) {
    const world = filledShop(options);
    play(world, add('pepper'), add('flint'), add('flint'), BREW);
    return world;
  }

  test.each([setOut('sugar'), putAway('pepper'), { type: 'resetCounter' }])('$type is refused', (command) => {
    expect(reasonAgainst(lockedShop(), command)).toBe('counter settled');
  });

  test('a kind that has run out keeps its place', () => {
    expect(inHand(lockedShop())).toEqual(['pepper']);
  });

  test('a place that was never filled takes a new kind', () => {
    const world = lockedShop({ shelf: ['pepper', 'flint', 'flint'], places: 3 });
    for (const id of ['sugar', 'yeast']) addToShelf(world, id);
    fillCounter(world);
    expect(inHand(world)).toEqual(['sugar']);
  });

  test('the morning opens the pantry again', () => {
    const world = lockedShop();
    play(world, { type: 'sleep' });
    expect(reasonAgainst(world, { type: 'resetCounter' })).toBeUndefined();
  });

  test('an order that is accepted still gets what it needs, in the place of what has run out', () => {
    const world = lockedShop();
    withOrder(world, { recipe: ['sugar'] });
    expect(inHand(world)).toEqual(['pepper', 'sugar']);
  });
});

describe('an accepted order that the counter cannot make another way', () => {
  test('keeps its kinds on the counter', () => {
    const world = filledShop();
    withOrder(world, { potency: 99, recipe: ['sugar', 'yeast'] });
    expect(reasonAgainst(world, putAway('sugar'))).toBe('needed today');
  });

  test('gets more than the counter’s places, if it alone needs more', () => {
    const world = filledShop();
    withOrder(world, { potency: 99, recipe: ['sugar', 'yeast', 'pepper'] });
    expect(inHand(world)).toEqual(['pepper', 'sugar', 'yeast']);
  });

  test('gives the extra places back once it is over', () => {
    const world = filledShop();
    withOrder(world, { potency: 99, recipe: ['sugar', 'yeast', 'pepper'] });
    for (const customer of each(world, world.components.Order)) world.components.Order.accepted[customer] = false;
    fillCounter(world);
    expect(inHand(world)).toHaveLength(2);
  });

  test('takes no place before its day', () => {
    const world = filledShop();
    withOrder(world, { potency: 99, recipe: ['sugar', 'yeast'], dueDay: 2 });
    expect(inHand(world)).toEqual(['flint', 'pepper']);
  });
});

describe('a morning with a crate', () => {
  function morning() {
    const world = shopWith({ phase: 'morning', shelf: ['berry'] });
    spawnDelivery(world, ['sugar', 'yeast'], 'crate');
    runTick(world);
    return world;
  }

  test('allows no bottling before it is unpacked', () => {
    const world = morning();
    play(world, { type: 'add', ingredient: 'berry' });
    expect(refusalOf(world, { type: 'brew' })).toEqual({ reason: 'unpack first' });
  });

  test('has its counter chosen again when opening unpacks it', () => {
    const world = morning();
    play(world, { type: 'openShop' });
    expect(world.components.Counter.awaitsCrates[shopOf(world)]).toBe(false);
  });
});

describe('accepting an order whose known recipe is in the pantry', () => {
  function accepted(onCounter) {
    const world = shopWith({ shelf: [...onCounter, 'pepper', 'flint'], tuning: { counterPlaces: 2 } });
    runTick(world);
    const kept = { kinds: onCounter, isByHand: true };
    attach(world, shopOf(world), world.components.Counter, { ...counterOf(world), ...kept });
    const customer = customerIn(world, { state: 'ordering', order: { recipe: ['pepper', 'flint'] } });
    return { world, events: play(world, { type: 'accept', customer }) };
  }

  test('moves no card if the counter can make it another way', () => {
    expect(counterOf(accepted(['berry', 'lily']).world).kinds).toEqual(['berry', 'lily']);
  });

  test('says which cards had to go if it cannot', () => {
    expect(accepted(['sugar', 'lily']).events).toContainEqual({
      type: 'cardsDisplaced',
      ingredients: ['sugar', 'lily'],
    });
  });
});
