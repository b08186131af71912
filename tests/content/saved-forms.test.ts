import { describe, expect, test } from 'vitest';
import { decodeText } from '#src/content/decode.ts';
import { ContentError, faultsOf as faultsOfError } from '#src/content/faults.ts';
import { MAX_FILE_BYTES } from '#src/content/file-size.ts';
import { loadIngredients } from '#src/content/load.ts';
import { faultsOf } from './sheets.ts';

const ROWS = [
  ['name', 'base', 'effects', 'weight', 'text'],
  ['Hob’s Café', '2 sweet', '', '1.5', 'Costs €3'],
  ['Yeast', '', 'stir: if sweet >= 1 then lose 1 sweet, gain 2 potency; brew: echo', '2', 'Alive'],
];

const quoteIfNeeded = (cell, separator) => (cell.includes(separator) ? `"${cell}"` : cell);
const write = (rows, separator = '\t') =>
  rows.map((row) => `${row.map((cell) => quoteIfNeeded(cell, separator)).join(separator)}\n`).join('');
function read(source) {
  try {
    return [...loadIngredients('sheet.tsv', typeof source === 'string' ? source : decodeText(source)).values()];
  } catch (error) {
    throw new ContentError(faultsOfError(error, 'sheet.tsv'));
  }
}
const TEXT = write(ROWS);
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('the plain sheet reads as written, with defaults for the rest', () => {
  expect(read(TEXT)[0]).toEqual({
    id: 'hobs-café',
    name: 'Hob’s Café',
    source: 'plant',
    class: 'utility',
    base: [{ count: 2, stuff: 'sweet' }],
    effects: [],
    produces: [],
    consumes: [],
    day: 1,
    weight: 1.5,
    rarity: 'common',
    keeps: null,
    text: 'Costs €3',
  });
});

test.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a BOM': Buffer.from(`\uFEFF${TEXT}`),
    'UTF-16': utf16(`\uFEFF${TEXT}`),
    'UTF-16, big-endian': utf16(`\uFEFF${TEXT}`).swap16(),
    'UTF-16 without a BOM': utf16(TEXT),
    'Windows-1252': Buffer.from(TEXT.replace('’', '\x92').replace('€', '\x80'), 'latin1'),
    'decomposed accents': TEXT.normalize('NFD'),
    commas: write(ROWS, ','),
    semicolons: write(ROWS, ';'),
    'a space after each comma': write(ROWS, ', '),
    'Excel’s sep= line': `sep=;\n${write(ROWS, ';')}`,
    CRLF: TEXT.replaceAll('\n', '\r\n'),
    CR: TEXT.replaceAll('\n', '\r'),
    'mixed line ends': TEXT.replace('\n', '\r\n').replace('€3\n', '€3\r'),
    'trailing separators': TEXT.replaceAll('\n', '\t\t\n'),
    'blank rows': TEXT.replaceAll('\n', '\n\n\t\t\n'),
    'a title above the header': `My herbs, by name; "draft\n\n${TEXT}`,
    'a title that is also a column’s name': `Effects\n${write(ROWS, ';')}`,
    'a comment and a repeated header': write([ROWS[0], ROWS[1], ['# later'], ROWS[0], ROWS[2]]),
    'columns reordered': write(ROWS.map((row) => row.toReversed())),
    'headers in another case, padded': write([ROWS[0].map((name) => ` ${name.toUpperCase()} `), ...ROWS.slice(1)]),
    'a notes column': write(ROWS.map((row, index) => [index === 0 ? 'notes' : '#REF!', ...row])),
    'non-breaking spaces': TEXT.replaceAll(' ', '\u00A0'),
    '≥ for >=': TEXT.replace('>=', '≥'),
    'full-width letters and digits': TEXT.replace('2 sweet', '２ ｓｗｅｅｔ').replace('1.5', '１．５'),
    'a decimal comma': TEXT.replace('1.5', '1,5'),
    'a line break within a cell': TEXT.replace('Costs €3', '"Costs\n€3"'),
  }),
)('%s gives the same rows', (_form, source) => {
  expect(read(source)).toEqual(read(TEXT));
});

describe.each([
  ['tabs', '\t'],
  ['commas', ','],
])('quotation marks, with %s', (_name, separator) => {
  test.each([
    ['bare, as Google Sheets writes them', ['"Hot" pepper', '6" vial', '"Odd']],
    ['wrapped, as Excel writes them', ['"""Hot"" pepper"', '"6"" vial"', '"""Odd"']],
    ['both ways in one file', ['"Hot" pepper', '"6"" vial"', '"Odd']],
  ])('%s', (_form, names) => {
    const rows = [['name', 'base', 'effects'], ...[...names, 'Last'].map((name) => [name, '1 sour', ''])];
    expect(read(write(rows, separator)).map(({ name }) => name)).toEqual(['"Hot" pepper', '6" vial', '"Odd', 'Last']);
  });
});

test.each([
  ['', 'the cell is empty'],
  ['1,500', 'could mean 1500 or 1.5'],
  ['3-Jan', 'turned the number into a date'],
  ['#NAME?', 'saved the error #NAME?'],
  ['-1', '0 or more'],
  ['1e999', 'is beyond'],
])('the number "%s" is a fault with its row and column, never a silent 0', (cell, cause) => {
  expect(faultsOf(() => read(`Title\n${TEXT.replace('1.5', cell)}`))).toEqual([
    { file: 'sheet.tsv', row: 3, column: 'weight', message: expect.stringContaining(cause) },
  ]);
});

test('every fault comes at once, with a place and a suggestion', () => {
  const text = write([
    ['name', 'source', 'base', 'effects'],
    ['Yeast', 'fungsu', '', 'stir: trun 1 sweet into 2 potency'],
    ['yeast', '', '2 swet', ''],
  ]);
  expect(faultsOf(() => read(text)).map(({ row, column, message }) => [row, column, message])).toEqual([
    [2, 'source', expect.stringContaining('Did you mean "fungus"?')],
    [2, 'effects', expect.stringMatching(/^At character 7: .* Did you mean "turn"\?$/)],
    [3, 'name', expect.stringContaining('already the name of row 2')],
    [3, 'base', expect.stringContaining('Did you mean "sweet"?')],
  ]);
});

test.each([
  ['an empty file', '', 'empty'],
  ['no header', 'Sugar\t2 sweet\t\n', 'No header row'],
  ['a missing column', 'name\tbase\n', 'missing'],
  ['a misspelt optional column', 'name\tbase\teffects\tsorce\n', 'Did you mean "source"?'],
  ['a column given twice', 'name\tbase\teffects\tBase\n', 'more than once'],
  ['an unquoted separator', 'name,base,effects\nDew,,add: echo, echo\n', 'beyond the last column'],
  ['an ingredient named like an action', 'name,base,effects\nStir,,\n', 'is an action'],
  ['a workbook', Buffer.from('PK\x03\x04 and so on'), 'workbook'],
  ['a picture', Buffer.from('\x89PNG\r\n\x1A\n\0\0\0\rIHDR', 'latin1'), 'not a text file'],
  ['a file over 20 MB', new Uint8Array(MAX_FILE_BYTES + 1), 'larger than 20 MB'],
])('%s is refused with the cause', (_what, source, cause) => {
  expect(faultsOf(() => read(source)).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['plain English with one accent', 'The best of the pears in the whole of the land and the sea, said the café'],
  ['one word', 'Añejo'],
])('%s is decoded the same from UTF-8 and Windows-1252', (_what, text) => {
  for (const encoding of ['utf8', 'latin1']) expect(decodeText(Buffer.from(text, encoding))).toBe(text);
});

test('a letter that cannot be decoded is refused, never replaced', () => {
  expect(() => decodeText(Buffer.from(`${'a, b\n'.repeat(80_000)}é`, 'latin1'))).toThrow(/Save it in UTF-8/);
});
