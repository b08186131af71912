import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#src/content/file-size.ts';
import { originOf, packsOf } from '#src/content/load.ts';
import { differenceTabs, shippedTabs } from '#src/packs/tabs.ts';
import { writeWorkbook } from '#src/packs/workbook.ts';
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
