/** Splits text into rows of tidy cells, finding the separator and the header by the column names that it knows. */
import Papa from 'papaparse';
import { WORDS_FOR_TRUE } from './cells.ts';
import { NOT_TEXT, Unreadable } from './faults.ts';
import { withoutGuard } from './formula-guard.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
const HEADER_SEARCH_CHARACTERS = 64 * 1024;
const HEADER_SEARCH_ROWS = 200;

/** A file's cells as they were typed, with its titles, comments and blank rows. */
export interface Grid {
  readonly rows: readonly (readonly string[])[];
  readonly headerIndex: number;
}

export function readGrid(source: string, knownColumns: readonly string[]): Grid {
  if (source.includes('\0')) throw new Unreadable(NOT_TEXT);
  const text = source.replaceAll('\uFEFF', '').replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  const { separator, headerIndex, matches } = findLayout(text.slice(0, HEADER_SEARCH_CHARACTERS), knownColumns);
  if (matches === 0) {
    throw new Unreadable(
      `No header row found. Expected columns separated by tabs, commas or semicolons: ${knownColumns.join(', ')}.`,
    );
  }
  return { rows: splitRows(text.replace(/\n$/, ''), separator), headerIndex };
}

/** The first separator that gives the best header. */
function findLayout(opening: string, knownColumns: readonly string[]) {
  let best = { separator: SEPARATORS[0], headerIndex: 0, matches: 0 };
  for (const separator of SEPARATORS) {
    const header = findHeader(splitRows(opening, separator), knownColumns);
    if (header.matches > best.matches) best = { separator, ...header };
    if (best.matches === knownColumns.length) break;
  }
  return best;
}

/** The header is the first row that names the most known columns. */
export function findHeader(rows: Grid['rows'], knownColumns: readonly string[]) {
  let best = { headerIndex: 0, matches: 0 };
  for (const [headerIndex, cells] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const names = new Set(cells.map(columnName));
    const matches = knownColumns.filter((column) => names.has(column)).length;
    if (matches > best.matches) best = { headerIndex, matches };
    if (matches === knownColumns.length) break;
  }
  return best;
}

/** The indexes of the rows that hold something: not blank, no comment, and not the header again. */
export function dataRowsOf({ rows, headerIndex }: Grid): number[] {
  const names = rows[headerIndex].map(columnName);
  const repeatsHeader = (cells: readonly string[]) => names.every((name, at) => name === columnName(cells[at] ?? ''));
  return [...rows.keys()].filter(
    (index) => index > headerIndex && !isBlankOrComment(rows[index], names) && !repeatsHeader(rows[index]),
  );
}

/** One space between words and none around them, whichever kind of space was typed or pasted. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200B\u2060\u00AD]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** A spreadsheet rewrote the status sheet's former header, `true`, as its own language's word for it. */
export function columnName(header: string): string {
  const name = tidy(header.replace(/[_-]/g, ' ')).toLowerCase();
  return WORDS_FOR_TRUE.includes(name) ? 'ignores resistance' : name;
}

/** A column for the designer's own remarks, which the game passes over. */
export const isNotesColumn = (name: string): boolean => /^#|\b(notes?|comments?|remarks?|to ?do)\b/.test(name);

/** A remark in a notes column that comes first does not make a comment of the row. */
function isBlankOrComment(cells: readonly string[], header: readonly string[]): boolean {
  const isBlankFrom = (first: number) => cells.slice(first).every((cell) => tidy(cell) === '');
  if (!tidy(cells[0] ?? '').startsWith('# ')) return isBlankFrom(0);
  return isBlankFrom(1) || header[0] === 'id' || header[0] === 'name';
}

function splitRows(text: string, separator: string): string[][] {
  const { data } = Papa.parse<string[]>(quoteStrayQuotes(text, separator), { delimiter: separator, newline: '\n' });
  return data.map((cells) => cells.map(withoutGuard));
}

/**
 * Excel wraps a cell that holds a quotation mark; Google Sheets writes `"Hot" pepper` bare. No parser setting reads
 * both, so each cell that opens with a mark but is not properly wrapped gets wrapped here.
 */
function quoteStrayQuotes(text: string, separator: string): string {
  // No cell holds a tab, so in a TSV file an unclosed mark cannot swallow the cells after it.
  const inside = separator === '\t' ? '[^"\\t]*' : '[^"]*';
  const edges = `${separator}\\n`;
  const wrappedCell = `("${inside}(?:""${inside})*") *(?![^${edges}])`;
  const bareCell = `("[^${edges}]*)`;
  const cellOpeningWithQuote = new RegExp(`(?<![^${edges}]) *(?:${wrappedCell}|${bareCell})`, 'g');
  return text.replace(
    cellOpeningWithQuote,
    (_cell, wrapped: string | undefined, bare: string) => wrapped ?? `"${bare.replaceAll('"', '""')}"`,
  );
}
