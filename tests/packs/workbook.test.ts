import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#src/content/file-size.ts';
import { originOf, packsOf } from '#src/content/load.ts';
import { differenceTabs, shippedTabs } from '#src/packs/tabs.ts';
import { readWorkbook, writeWorkbook } from '#src/packs/workbook.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { faultsOfPack, withPack } from './packs.ts';

const CHANGES = {
  'ingredients.tsv': `id | name | base | keeps | text | remove
    salt | =1+1 | 2 salty | 2 | <b>@Hob’s</b> & 007 |
    berry | | | (none) | |
    flint | | | | | yes`,
  'statuses.tsv': 'id | amount \n haste | 25%',
};

describe.each(['xlsx', 'ods'])('as .%s', (type) => {
  const workbookOf = async (tabs) => ({ [`Book.${type}`]: await writeWorkbook(tabs, type) });

  test('the shipped content comes back as a pack that changes nothing', async () => {
    const content = await withPack(await workbookOf(shippedTabs(originOf(SHIPPED))), SHIPPED);
    expect(packsOf(content)).toEqual([{ name: 'Pack', sheets: {} }]);
  });

  test('the differences give the same content again', async () => {
    const changed = await withPack(CHANGES);
    expect(await withPack(await workbookOf(differenceTabs(originOf(changed))))).toEqual(changed);
  });

  test('text that looks like a formula is written as text', async () => {
    const parts = unzipSync(await writeWorkbook(differenceTabs(originOf(await withPack(CHANGES))), type));
    const xml = Object.values(parts)
      .map((part) => strFromU8(part))
      .join('');
    expect(xml).toContain('=1+1');
    expect(xml).not.toMatch(/<f>|table:formula/);
  });

  test('a tab that is no sheet is a fault, unless it is called notes', async () => {
    const tab = (name) => ({ name, rows: [['Remember the milk']] });
    const tabs = [
      tab('Notes'),
      tab('Ideas'),
      {
        name: 'Potions',
        rows: [
          ['id', 'price'],
          ['plain', '9'],
        ],
      },
    ];
    expect(await faultsOfPack(await workbookOf(tabs))).toEqual([expect.stringMatching(/tab "Ideas".*Name it/)]);
  });
});

/** One workbook, with percentages, truth values, a formula and a comment, saved by LibreOffice in each language. */
test.each(['english.xlsx', 'english.ods', 'german.xlsx', 'german.ods', 'english-statuses.csv', 'german-statuses.csv'])(
  'LibreOffice’s %s reads as it was typed',
  async (file) => {
    const { statuses } = await withPack({ [file]: readFileSync(`tests/fixtures/libreoffice/${file}`) });
    const typed = `id | name | amount | seconds | ignores resistance
      haste | Süße Eile | 12.5% | 1.5 |
      tea | Hob’s € tea | -7 | 6 | yes`;
    expect(statuses).toEqual((await withPack({ 'statuses.tsv': typed })).statuses);
    expect(statuses).not.toEqual(CONTENT.statuses);
  },
);

test('a small workbook that unpacks to more than the limit is refused', async () => {
  const bytes = zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_FILE_BYTES + 1) }, { level: 1 });
  expect(await faultsOfPack({ 'big.xlsx': bytes })).toEqual([
    expect.stringContaining('Unpacked, the workbook is larger than 20 MB'),
  ]);
});

const rowsIn = async (file) => (await readWorkbook(readFileSync(`tests/fixtures/libreoffice/${file}`)))[0].rows;

test('grouped rows are read', async () => {
  expect((await rowsIn('grouped.ods')).map(([id]) => id)).toEqual(['id', 'wormwood', 'moon-honey', 'star-mercury']);
});

test.each(['merged.ods', 'merged.xlsx'])('in %s a cell merged over two rows counts for both', async (file) => {
  expect((await rowsIn(file)).map(([, weight]) => weight)).toEqual(['weight', '77', '77']);
});

test('a tab called notes is not read, whatever its header', async () => {
  const tabs = ['potions', 'Notes'].map((name, at) => ({
    name,
    rows: [
      ['id', 'price', 'bottle'],
      ['plain', `${at + 1}`, 'moon'],
    ],
  }));
  expect((await withPack({ 'Book.xlsx': await writeWorkbook(tabs, 'xlsx') })).potions.get('plain').price).toBe(1);
});

test('a time in a column of seconds is a fault', async () => {
  const cells = new Map([['1,1', { value: 90 / 86_400, style: { numFmt: '[h]:mm:ss' } }]]);
  const bytes = await writeXlsx({
    sheets: [
      {
        name: 'statuses',
        rows: [
          ['id', 'seconds'],
          ['tea', 0],
        ],
        cells,
      },
    ],
  });
  expect(await faultsOfPack({ 'Book.xlsx': bytes })).toEqual([expect.stringContaining('"seconds"')]);
});

test.each(['#REF!', '#BEZUG!', '#¡VALOR!', '#NV', 'Err:502'])(
  'the error %s in a cell of text is a fault',
  async (error) => {
    expect(await faultsOfPack({ 'ingredients.csv': `id | text \n sugar | ${error}` })).toEqual([
      expect.stringContaining('saved the error'),
    ]);
  },
);

test('a stray cell far from the others is refused with its tab', async () => {
  const rows = Array.from({ length: 2000 }, (_, row) => (row === 1999 ? [...Array(600).fill(''), 'x'] : []));
  expect(await faultsOfPack({ 'Book.xlsx': await writeWorkbook([{ name: 'wishes', rows }], 'xlsx') })).toEqual([
    expect.stringContaining('"wishes" reaches row 2000'),
  ]);
});
