import { describe, expect, test } from 'vitest';
import { attach, serialOf } from '#components/entities.ts';
import { rebuildDerived } from '#schedule';
import { loadContent } from '#src/content/load.ts';
import { capacityOf, cauldronOf, mixOf, potCharms, recipeIn } from '#systems/brewing/index.ts';
import { bottledTaste } from '#systems/brewing/rules/index.ts';
import { hangCharms, hooksAt, radiateCharms } from '#systems/charms/index.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/index.ts';
import { CHARMED, charmInDrawer, hang, hungIds, ownedIds } from '#tests/fixtures/charms.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { changed } from '#tests/content/sheets.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { add, answer, customerIn, idsOwnedBy, play, shopWith, stockOf } from '#tests/fixtures/world.ts';

const shop = (setting) =>
  shopWith({
    content: CHARMED,
    phase: 'morning',
    shelf: Array(5).fill('berry'),
    tuning: { cauldronHooks: 3 },
    ...setting,
  });
const bottled = (world) => bottledTaste(mixOf(world, cauldronOf(world))).counts.potency;
const on = (world, type, charm, hook) => ({ type, charm: serialOf(world, charm), hook });
const mute = (charm) => ({ type: 'toggleMute', charm });

test.each([
  ['a free hook', 'once', 2, ['ember', 'plus', 'once']],
  ['a taken hook', 'once', 0, ['once', 'plus']],
  ['any hook, when its twin hangs', 'plus', 0, ['ember', 'plus']],
])('a charm from the drawer goes on %s', (_where, id, hook, row) => {
  const world = shop();
  hang(world, 'ember', 'plus');
  answer(world, hangCharms, charmInDrawer(world, id, { strength: 3 }), { HookIntent: { hook } });
  expect(hungIds(world)).toEqual(row);
  expect(potCharms(world)).toContainEqual({ id, strength: 3 });
});

test('moving a charm changes the brew that is in the pot, with the shop open', () => {
  const world = shop({ phase: 'open' });
  const [double] = hang(world, 'double', 'plus');
  play(world, add('berry'));
  expect(bottled(world)).toBe(20);
  play(world, on(world, 'moveCharm', double, 1));
  expect(bottled(world)).toBe(30);
});

test.each([
  ['hangCharm', 1, 'open', 'shop is open'],
  ['hangCharm', 3, 'morning', 'no free hook'],
  ['hangCharm', -1, 'morning', 'out of range'],
  ['moveCharm', 0, 'morning', 'not hung'],
])('%s to hook %i, from the drawer, in the %s phase: %s', (type, hook, phase, reason) => {
  const world = shop({ phase });
  expect(refusalOf(world, on(world, type, charmInDrawer(world, 'plus'), hook))).toEqual({ reason });
});

test('a charm that hangs keeps its hook, though none has opened', () => {
  const world = shop({ tuning: {} });
  hang(world, 'plus', 'ember');
  expect(hooksAt(world, 'cauldron')).toBe(2);
});

test('a charm that is taken down and sold leaves coins, and nothing else', () => {
  const world = shop({ tuning: { cauldronHooks: 1, commonCharmPrice: 200, charmResale: 10, resalePerStrength: 5 } });
  const [plus] = hang(world, { id: 'plus', strength: 3 });
  const selling = on(world, 'sellCharm', plus);
  play(world, add('berry'), mute('plus'), on(world, 'takeDownCharm', plus), selling, selling);
  expect(ownedIds(world)).toEqual([]);
  expect(recipeIn(world, cauldronOf(world))).toEqual({ type: 'plain', moves: [add('berry')] });
  expect(stockOf(world).coins).toBe(30);
});

test('the hearth’s charge stays with the hook, whichever charm is on it', () => {
  const world = shop();
  const [ember] = hang(world, 'ember', { id: 'plus', strength: 6 });
  attach(world, shopOf(world), world.components.Overcharge, { hook: 0, charge: 2 });
  play(rebuildDerived(world), add('berry'), on(world, 'moveCharm', ember, 1));
  expect(bottled(world)).toBe(5 + 16 + 2 * 2);
});

describe('muting', () => {
  function brewing(...commands) {
    const world = shop();
    hang(world, 'plus', 'narrow');
    play(world, add('berry'), ...commands);
    return world;
  }

  test('takes a charm out of the brew', () => {
    expect(bottled(brewing(mute('plus')))).toBe(5);
  });

  test.each([mute('plus'), { type: 'undo' }])('is ended by %j', (command) => {
    expect(bottled(brewing(mute('plus'), command))).toBe(15);
  });

  test('outlasts an edit and a reload', () => {
    expect(bottled(reloaded(brewing(mute('plus'), { type: 'insertStep', at: 0, move: add('berry') })))).toBe(10);
  });

  test('lasts for one pot', () => {
    expect(bottled(brewing(mute('plus'), { type: 'brew' }, add('berry')))).toBe(15);
  });

  test('gives back the room that a charm took', () => {
    expect(capacityOf(brewing())).toBe(3);
    expect(capacityOf(brewing(mute('narrow')))).toBe(4);
  });

  test('cannot be ended once that room is used', () => {
    const world = brewing(mute('narrow'), add('berry'), add('berry'), add('berry'));
    expect(refusalOf(world, mute('narrow'))).toEqual({ reason: 'overfull' });
  });
});

test('a full pot cannot be bottled under a charm that has since narrowed it', () => {
  const world = shop();
  play(world, ...Array(4).fill(add('berry')), on(world, 'hangCharm', charmInDrawer(world, 'narrow'), 0));
  expect(refusalOf(world, { type: 'brew' })).toEqual({ reason: 'overfull' });
});

test('steps that a new charm would boil over go back on the shelf', () => {
  const effects = 'cauldron: while ingredients = 2 [gain N sweet]';
  const world = shop({ content: loadContent(changed(SHEETS, 'charms', 'ember', { effects })) });
  play(world, add('berry'), add('berry'), on(world, 'hangCharm', charmInDrawer(world, 'ember'), 0));
  expect(recipeIn(world, cauldronOf(world)).moves).toEqual([add('berry')]);
  expect(idsOwnedBy(world, shopOf(world), 'Ingredient')).toHaveLength(4);
});

test.each([
  ['customers', [], ['incense', 'calm']],
  ['shop', ['incense', 'calm'], []],
])('a room charm that reaches the %s gives the shop %j and a customer %j', (reaches, onShop, onCustomer) => {
  const world = shopWith({ content: loadContent(changed(SHEETS, 'charms', 'ward', { reaches })) });
  const customer = customerIn(world);
  hang(world, 'ward');
  radiateCharms(world);
  expect(idsOwnedBy(world, shopOf(world), 'Status')).toEqual(onShop);
  expect(idsOwnedBy(world, customer, 'Status')).toEqual(onCustomer);
});
