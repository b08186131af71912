import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { decodeText } from '#src/content/decode.ts';
import { withCell, writeGrid } from '#src/content/edit-grid.ts';
import { loadIngredients } from '#src/content/load.ts';
import { columnsOf, SHEET_NAMES } from '#src/content/sheet-list.ts';
import { readGrid } from '#src/content/table.ts';
import { sheetsLike } from '#src/packs/identify.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { shippedSheets } from './sheets.ts';

const HEADER = ['name', 'base', 'effects', 'text'];
const gridOf = (text) => readGrid(decodeText(Buffer.from(text)), columnsOf('ingredients'));
const cell = fc.string({ unit: fc.constantFrom(...'"\'=+-@＝,;| \n#<>éa1%.'.split(''), '😀'), maxLength: 6 });
const grid = fc
  .array(fc.tuple(cell, cell, cell, cell), { maxLength: 4 })
  .map((rows) => ({ rows: [HEADER, ...rows], headerIndex: 0 }));

test.each(['\t', ','])('whatever is written with %j is read back the same', (separator) => {
  const property = fc.property(grid, (typed) => {
    expect(gridOf(`\uFEFF${writeGrid(typed, separator)}`)).toEqual(typed);
  });
  fc.assert(property, seeded(250));
});

test('a spreadsheet finds no formula in what is written', () => {
  const property = fc.property(grid, (typed) => {
    const cells = Papa.parse(writeGrid(typed), { delimiter: '\t', newline: '\n' }).data.flat();
    expect(cells.filter((text) => /^\s*[=+@＝-]/.test(text) && !/^-[\d.,]+%?$/.test(text))).toEqual([]);
  });
  fc.assert(property, seeded(300));
});

test('the game reads a guarded cell without its guard, and a negative number needs none', () => {
  const text = writeGrid({ rows: [HEADER, ['=1+1', '', '', '-25%']], headerIndex: 0 });
  expect(text).toContain("'=1+1\t\t\t-25%");
  expect([...loadIngredients('', text).values()]).toMatchObject([{ name: '=1+1', text: '-25%' }]);
});

test('an edit keeps titles, comments and notes, and a new column changes no other row', () => {
  const before = gridOf('My herbs\nName;Base;Effects;Notes\n# early\nDew;;;ask Jo\nMoss;;;\n');
  const after = withCell(before, { sheet: 'ingredients', row: 4, column: 'day' }, '3');
  expect(writeGrid(after, ';')).toBe('My herbs\nName;Base;Effects;Notes;day\n# early\nDew;;;ask Jo;1\nMoss;;;;3\n');
});

test.each(SHEET_NAMES)('the shipped %s are known by their header, and exported unchanged', (name) => {
  const text = shippedSheets()[name];
  const typed = readGrid(text, columnsOf(name));
  expect(sheetsLike('Untitled', text)).toEqual([name]);
  expect(readGrid(writeGrid(typed), columnsOf(name))).toEqual(typed);
});
