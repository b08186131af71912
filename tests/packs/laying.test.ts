import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packsOf } from '#src/content/load.ts';
import { withPacksFrom } from '#src/packs/read-pack.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { faultsOfPack, SALT, sourceOf, withPack } from './packs.ts';

const ingredients = (text) => ({ 'ingredients.tsv': text });
const faultLike = (pattern) => [expect.stringMatching(pattern)];

test('a new row comes after the shipped ones', async () => {
  expect([...(await withPack(SALT)).ingredients.keys()]).toEqual([...CONTENT.ingredients.keys(), 'salt']);
});

test('one column changes that column alone', async () => {
  const { ingredients: after } = await withPack(ingredients('id | day \n yeast | 4'));
  expect(after).toEqual(new Map(CONTENT.ingredients).set('yeast', { ...CONTENT.ingredients.get('yeast'), day: 4 }));
});

test('a row is also found by its name', async () => {
  expect((await withPack(ingredients('Name | Day \n YEAST | 4'))).ingredients.get('yeast').day).toBe(4);
});

test.each([
  ['an empty cell changes nothing', 'id | day | keeps \n berry | 2 | ', 1],
  ['(none) empties a cell', 'id | keeps \n berry | (none)', null],
  [
    'a cell emptied in a copy of the row is emptied',
    'id | class | base | keeps | rarity \n berry | utility | 5 potency | | common',
    null,
  ],
])('%s', async (_, text, keeps) => {
  expect((await withPack(ingredients(text))).ingredients.get('berry').keeps).toBe(keeps);
});

test('a copy of a whole sheet with one change holds that change alone', async () => {
  const copy = SHEETS.ingredients.replace('3 spicy', '4 spicy');
  const [pack] = packsOf(await withPack(ingredients(Buffer.from(copy))));
  expect(pack.sheets).toEqual({
    ingredients: [{ id: 'pepper', cells: { base: '4 spicy' }, file: 'ingredients.tsv', row: 3 }],
  });
});

test('a row is removed only by saying so', async () => {
  const { ingredients: after } = await withPack(ingredients('id | remove \n berry | yes \n flint | no'));
  expect([...after.keys()]).toEqual(['sugar', 'pepper', 'yeast', 'flint', 'lily']);
});

describe('several packs', () => {
  const first = ingredients('id | day | weight \n sugar | 2 | 3');
  const second = ingredients('id | day \n sugar | 5');

  test('stack in order, a column at a time', async () => {
    const content = await withPacksFrom(CONTENT, [sourceOf(first, 'A'), sourceOf(second, 'B')]);
    expect(content.ingredients.get('sugar')).toMatchObject({ day: 5, weight: 3 });
  });

  test('a pack of the same name takes the place of the last', async () => {
    const content = await withPack(second, await withPack(first));
    expect(content.ingredients.get('sugar')).toEqual({ ...CONTENT.ingredients.get('sugar'), day: 5 });
  });

  test('the last to name a cell wins, whatever the stack', async () => {
    const changes = fc.array(fc.tuple(fc.constantFrom('sugar', 'yeast'), fc.integer({ min: 1, max: 3 })), {
      maxLength: 5,
    });
    const holds = fc.asyncProperty(changes, async (days) => {
      const sources = days.map(([id, day], at) => sourceOf(ingredients(`id | day \n ${id} | ${day}`), `P${at}`));
      const content = await withPacksFrom(CONTENT, sources);
      for (const [id, day] of new Map(days)) expect(content.ingredients.get(id).day).toBe(day);
    });
    await fc.assert(holds, { seed: 1, numRuns: 40 });
  });
});

test.each([
  ['a row that another needs', ingredients('id | remove \n lily | yes'), /ingredients.tsv.* 2.*lily.*customers.tsv/],
  ['a misspelt id', ingredients('id | day \n suger | 2'), /Did you mean "sugar"/],
  ['removing what is not there', ingredients('id | remove \n suger | yes'), /Did you mean "sugar"/],
  ['a row given twice', ingredients('id | day \n sugar | 2 \n sugar | 3'), /already the id of row 2/],
  ['a bad cell', ingredients('Title \n id | base \n sugar | 2 swet'), /ingredients.tsv.* 3.*base.*"sweet"/],
  ['a renamed column', ingredients('id | first day \n sugar | 2'), /first day.*Did you mean "day"/],
  ['a column with a unit', ingredients('id | keeps (nights) \n sugar | 2'), /Did you mean "keeps"/],
  ['a column that could be any', ingredients('id | freshness \n sugar | 2'), /freshness.*Unknown column/],
  ['a table of something else', { 'people.csv': 'id | name | age \n 1 | Al | 3' }, /people.csv.*Name it/],
  ['a column with no header', ingredients('id | | day \n sugar | 3 | 2'), /number 2.*Unknown column/],
  ['a column with a remark', ingredients('id | keeps (see note) \n sugar | 2'), /Did you mean "keeps"/],
  ['another word for remove', ingredients('id | delete \n berry | yes'), /Did you mean "remove"/],
  ['a row sorted above its header', ingredients('berry | 2 \n id | day \n sugar | 2'), /row 1.*above the header/],
  ['an empty file', ingredients(Buffer.from('')), /empty/],
])('%s is a fault', async (_, files, fault) => {
  expect(await faultsOfPack(files)).toEqual(faultLike(fault));
});

test('a remark in a notes column that comes first does not hide its row', async () => {
  const content = await withPack(ingredients('notes | id | day \n # too strong? | sugar | 3'));
  expect(content.ingredients.get('sugar').day).toBe(3);
});

test.each(['true', 'WAHR', 'VRAI', 'Ignores resistance'])('the status header %s is read', async (header) => {
  const before = CONTENT.statuses.get('tea');
  expect((await withPack({ 'statuses.csv': `id | ${header} \n tea | WAHR` })).statuses.get('tea')).not.toEqual(before);
});

describe('a folder', () => {
  const rename = 'id | name \n ember | Spark';

  test.each(['Charms.tsv', 'CHARMS.CSV', 'charms - charms.tsv', 'My pack - Charms (2).csv', 'Copy of charm.txt'])(
    '%s is the charm sheet',
    async (file) => {
      expect(
        (await withPacksFrom(CONTENT, [sourceOf({ [file]: rename }, 'Pack', true)])).charms.get('ember').name,
      ).toBe('Spark');
    },
  );

  test('a sheet under any name is known by its header', async () => {
    const content = await withPack({ 'Untitled 1.csv': 'id | bottle | price \n plain | moon | 11' });
    expect(content.potions.get('plain').price).toBe(11);
  });

  test.each([
    ['two files of one sheet', { 'charms.csv': rename, 'charms.tsv': rename }, /charms.tsv.*charms.csv are both/],
    ['a workbook that is none', { 'errands.xlsx': Buffer.from('text') }, /errands.xlsx.*cannot be read/],
    ['a mistyped table', { 'prices.txt': 'id | prise \n plain | 3' }, /prices.txt.*Name it/],
    ['no sheet', { 'logo.png': Buffer.from('x') }, /no sheet in it/],
  ])('with %s is a fault', async (_, files, fault) => {
    expect(await faultsOfPack(files, true)).toEqual(faultLike(fault));
  });

  test('lock files, pictures and notes are passed over', async () => {
    const others = { '~$charms.xlsx': 'x', '.~lock.charms.ods#': 'x', 'logo.png': 'x', 'README.txt': 'Hello' };
    expect(await faultsOfPack({ 'charms.tsv': rename, ...others }, true)).toEqual([]);
  });
});

test('packs too heavy to travel in a save are refused', async () => {
  const rows = Array.from({ length: 1100 }, (_, at) => `Herb ${at} | ${'x'.repeat(2000)}`);
  await expect(withPack(ingredients(`name | text \n${rows.join('\n')}`))).rejects.toThrow(/2 MB/);
});

test('a new row takes the default for a number that it leaves empty', async () => {
  const content = await withPack(ingredients('name | base | weight \n Sugar | | 3 \n Salt | 1 salty | '));
  expect(content.ingredients.get('salt').weight).toBe(1);
});

test('picking a row by its name does not undo an earlier pack’s new name', async () => {
  const renamed = await withPack(ingredients('id | name \n sugar | Candy'), CONTENT, 'A');
  const content = await withPack(ingredients('name | day \n Sugar | 3'), renamed, 'B');
  expect(content.ingredients.get('sugar')).toMatchObject({ name: 'Candy', day: 3 });
});

test('a sheet that is only in a sub-folder is a fault', async () => {
  const source = { ...sourceOf(SALT, 'Pack', true), deeper: ['old/ingredients.tsv', 'more/wishes.tsv'] };
  await expect(withPacksFrom(CONTENT, [source])).rejects.toMatchObject({ faults: [{ file: 'more/wishes.tsv' }] });
});

test('a name that several rows have is a fault that lists them', async () => {
  await expect(withPack({ 'towers.tsv': 'name | text \n Hazel | Hello' }, SHIPPED)).rejects.toThrow(
    /hazel or hazel-dear/,
  );
});
