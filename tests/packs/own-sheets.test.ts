/** The release of save format 3 stored whole sheets in the browser. */
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { originOf, packsOf } from '#src/content/load.ts';
import { packOfOwnSheets } from '#src/packs/migrate-own-sheets.ts';
import { readOwnSheets } from '#src/packs/own-sheets.ts';
import { rowsOfPack } from '#src/packs/pack.ts';
import { unwrap, wrap } from '#src/save/envelope.ts';
import { readSave } from '#src/save/save-manager.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import RELEASED from '#assets/releases/format-3.json' with { type: 'json' };

const { shipped } = originOf(SHIPPED);
const ownOf = (sheets, ...names) =>
  Object.fromEntries(names.map((name) => [name, { file: 'mine.tsv', text: sheets[name] }]));
const withoutRow = (text, id) => text.replace(new RegExp(`^${id}\\t.*\\n`, 'm'), '');
const changesIn = (own) => rowsOfPack(packOfOwnSheets(own, shipped)).map(({ id, cells }) => ({ id, cells }));

test('they are read from where that release put them', async () => {
  const own = ownOf(RELEASED, 'wishes');
  const opening = indexedDB.open('emberwick-sheets', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('sheets').put(own, 'own');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
  expect(await readOwnSheets()).toEqual(own);
});

test('that release’s own sheets differ in nothing', () => {
  expect(changesIn(ownOf(RELEASED, ...Object.keys(RELEASED)))).toEqual([]);
});

test('a changed cell and a missing row become a change and a removal', () => {
  const sheets = changed(RELEASED, 'ingredients', 'wormwood', { base: '4 bitter' });
  const own = ownOf({ ...sheets, wishes: withoutRow(RELEASED.wishes, 'no-beast') }, 'ingredients', 'wishes');
  expect(changesIn(own)).toEqual([
    { id: 'wormwood', cells: { base: '4 bitter' } },
    { id: 'no-beast', cells: null },
  ]);
});

test('a missing row that others need stays', () => {
  expect(changesIn(ownOf({ statuses: withoutRow(RELEASED.statuses, 'wound') }, 'statuses'))).toEqual([]);
});

test('a game that was played with them opens whole, and one that was not is left alone', () => {
  const own = ownOf(
    changed(RELEASED, 'ingredients', 'salt', {
      name: 'Salt',
      base: '2 salty',
      source: 'mineral',
      class: 'flavor',
      day: '1',
      weight: '1',
      rarity: 'common',
    }),
    'ingredients',
  );
  const packs = [packOfOwnSheets(own, shipped)];
  const plain = readFileSync('tests/fixtures/saves/version-3.json', 'utf8');
  const { body } = unwrap(plain, 'save');
  body.state.entities.find(({ Shop }) => Shop).Tuned = { unlocked: [], stopped: [] };
  body.state.entities.find(({ Ingredient }) => Ingredient).Ingredient.id = 'salt';
  const { world } = readSave(JSON.stringify({ ...JSON.parse(wrap('save', body)), version: 3 }), SHIPPED, packs);
  expect(world.components.Ingredient.id).toContain('salt');
  expect(packsOf(readSave(plain, SHIPPED, packs).world.content)).toEqual([]);
});
