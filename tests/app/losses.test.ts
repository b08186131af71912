/** Whatever cannot be undone is named beforehand, and nothing else is. */
import { describe, expect, test } from 'vitest';
import { serialOf } from '#components/entities.ts';
import { hashState } from '#src/save/snapshot.ts';
import { gameView } from '#src/views/game.ts';
import { lossesFrom } from '#src/views/losses.ts';
import { bookOf } from '#systems/ingredients/queries.ts';
import { hearthWith, link, passDay } from '#tests/fixtures/hearth.ts';
import { steepedShop } from '#tests/fixtures/steeping.ts';
import { add, customerIn, play, potionOnRack, shopWith } from '#tests/fixtures/world.ts';

const BREW = { type: 'brew' };
const ANNS_MEANS = { kind: 'means', name: 'Ann' };
const kindsOf = (world, command) => lossesFrom(world, command).map(({ kind }) => kind);
const declining = (world, customer) => ({ type: 'decline', customer: serialOf(world, customer) });
const serving = (world, customer, potion) => ({
  type: 'serve',
  customer: serialOf(world, customer),
  potion: serialOf(world, potion),
});

describe('sending a customer away', () => {
  test('from an accepted order breaks a promise and costs bond, and asking changes nothing', () => {
    const world = shopWith();
    const command = declining(world, customerIn(world, { order: {} }));
    const hash = hashState(world);
    expect(lossesFrom(world, command)).toEqual([
      { kind: 'promise', name: 'Ann' },
      { kind: 'bond', name: 'Ann', amount: -14, reason: 'let down' },
    ]);
    expect(hashState(world)).toBe(hash);
  });

  test('before accepting costs nothing', () => {
    const world = shopWith();
    const walkIn = customerIn(world, { state: 'ordering', order: {} });
    expect(kindsOf(world, declining(world, walkIn))).toEqual([]);
  });

  test('by closing early counts the visitors too', () => {
    const world = shopWith();
    customerIn(world, { order: {} });
    expect(kindsOf(world, { type: 'closeShop' })).toEqual(['visitors', 'promise', 'bond']);
  });

  test('is judged after a command that still waits', () => {
    const world = shopWith();
    const customer = customerIn(world, { state: 'ordering', order: {} });
    world.commands.push({ type: 'accept', customer: serialOf(world, customer) });
    expect(kindsOf(world, declining(world, customer))).toContain('promise');
  });
});

describe('what an accepted order counts on', () => {
  function annWaitingFor(order) {
    const world = shopWith({ shelf: ['berry', 'pepper'] });
    customerIn(world, { order: { wishes: ['mild'], recipe: ['berry'], ...order } });
    const bob = customerIn(world, { id: 'bob', state: 'ordering', spot: 'counterRight', order: {} });
    return { world, bob };
  }
  const SPICY = { type: 'plain', moves: [add('berry'), add('pepper')] };

  test.each([
    ['by hand', SPICY.moves],
    ['by pouring', [{ type: 'pour', recipe: SPICY }]],
    ['by redo', [...SPICY.moves, { type: 'undo' }, { type: 'undo' }, { type: 'redo' }, { type: 'redo' }]],
  ])('is named at Brew when the pot was filled with it %s', (_way, commands) => {
    const { world } = annWaitingFor({});
    play(world, ...commands);
    expect(lossesFrom(world, BREW)).toEqual([ANNS_MEANS]);
    expect(gameView(world, null).cauldron.spokenFor).toEqual(['Berry']);
  });

  test('is not named when it goes into that very order', () => {
    const { world } = annWaitingFor({});
    play(world, add('berry'));
    expect(lossesFrom(world, BREW)).toEqual([]);
  });

  test.each([
    ['is not named while the supplier can send it again', 0, []],
    ['is named once the supplier has sent it', 4, [ANNS_MEANS]],
  ])('for a later day %s', (_name, advance, losses) => {
    const { world } = annWaitingFor({ dueDay: 2, advance });
    play(world, ...SPICY.moves);
    expect(lossesFrom(world, BREW)).toEqual(losses);
  });

  test('is left out of the recipe that the ticket offers to pour', () => {
    const { world } = annWaitingFor({});
    world.components.Book.recipes[bookOf(world)] = [SPICY];
    expect(gameView(world, null).pourSaved).toBeNull();
  });

  test('includes its potion, whether that is poured away or sold to another', () => {
    const { world, bob } = annWaitingFor({ recipe: ['lily'] });
    const potion = potionOnRack(world, { potency: 5 });
    expect(lossesFrom(world, { type: 'pourAway', potion: serialOf(world, potion) })).toEqual([
      ANNS_MEANS,
      { kind: 'potion' },
    ]);
    expect(lossesFrom(world, serving(world, bob, potion))).toEqual([ANNS_MEANS]);
  });
});

test('handing over the wrong potion costs bond, and the right one nothing', () => {
  const world = shopWith();
  const customer = customerIn(world, { order: {} });
  expect(kindsOf(world, serving(world, customer, potionOnRack(world, { potency: 1 })))).toEqual(['bond']);
  expect(kindsOf(world, serving(world, customer, potionOnRack(world, { potency: 9 })))).toEqual([]);
});

describe('a night’s steeping', () => {
  const POUR_SUGAR = { type: 'pour', recipe: { type: 'plain', moves: [add('sugar')] } };

  test.each([
    ['undoing it', [], { type: 'undo' }, []],
    ['pouring over it', [], POUR_SUGAR, []],
    ['bottling it', [], BREW, []],
    ['a new move after undoing it', [{ type: 'undo' }], add('sugar'), ['steeping']],
    ['bottling what was poured over it', [POUR_SUGAR], BREW, ['steeping']],
  ])('and %s', (_name, earlier, command, kinds) => {
    const world = steepedShop();
    play(world, ...earlier);
    expect(kindsOf(world, command)).toEqual(kinds);
  });
});

test('arranging the hearth asks over the player’s own layout, yesterday’s too, and not over its own', () => {
  const world = hearthWith();
  const ARRANGE = { type: 'arrangeHearth' };
  expect(kindsOf(world, ARRANGE)).toEqual([]);
  play(world, link(world, 'sleep', 'wash'));
  passDay(world);
  expect(kindsOf(world, ARRANGE)).toEqual(['layout']);
  play(world, ARRANGE);
  expect(kindsOf(world, ARRANGE)).toEqual([]);
});
