import { expect, test } from 'vitest';
import { has, serialOf } from '#components/entities.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { loadContent } from '#src/content/load.ts';
import { hungCharms } from '#systems/brewing/hung-charm-queries.ts';
import { cauldronOf } from '#systems/brewing/queries.ts';
import { hangCharms } from '#systems/charms/hang-charms.ts';
import { radiateCharms } from '#systems/charms/radiate-charms.ts';
import { shopOf } from '#systems/core/queries.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { answer, customerIn, idsOwnedBy, shopWith } from '#tests/fixtures/world.ts';

const figure = parseFigure('a0-c0-a2-a0');
const charmIn = (world, id, strength, isHung) => spawnCharm(world, shopOf(world), { id, strength, figure, isHung });
const hook = (world, charm, isHung) => answer(world, hangCharms, charm, { HookIntent: { isHung } });

test('a charm takes the hook of its weaker twin, and leaves other kinds hanging', () => {
  const world = shopWith();
  const weak = charmIn(world, 'ember', 1, true);
  const other = charmIn(world, 'chili', 1, true);
  const strong = charmIn(world, 'ember', 3, false);
  expect(hook(world, strong, true)).toEqual([
    { type: 'charmTakenDown', charm: serialOf(world, weak), id: 'ember' },
    { type: 'charmHung', charm: serialOf(world, strong), id: 'ember' },
  ]);
  expect(hungCharms(world)).toEqual([other, strong]);
});

test.each([
  ['ember', false],
  ['ward', true],
])('after %s is taken down, the pot’s mix still stands: %s', (id, stands) => {
  const world = shopWith();
  hook(world, charmIn(world, id, 1, true), false);
  expect(hungCharms(world)).toEqual([]);
  expect(has(world, cauldronOf(world), world.components.Contents)).toBe(stands);
});

test.each([
  ['customers', [], ['incense', 'calm']],
  ['shop', ['incense', 'calm'], []],
])('a room charm that reaches the %s gives the shop %j and a customer %j', (reaches, onShop, onCustomer) => {
  const world = shopWith({ content: loadContent(changed(SHEETS, 'charms', 'ward', { reaches })) });
  const customer = customerIn(world);
  charmIn(world, 'ward', 1, true);
  radiateCharms(world);
  expect(idsOwnedBy(world, shopOf(world), 'Status')).toEqual(onShop);
  expect(idsOwnedBy(world, customer, 'Status')).toEqual(onCustomer);
});
