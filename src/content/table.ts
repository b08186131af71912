/** Splits text into rows of tidy cells, finding the separator and the header by the column names that it knows. */
import Papa from 'papaparse';
import { Unreadable } from './faults.ts';
import { withoutGuard } from './formula-guard.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
export const HEADER_SEARCH_CHARACTERS = 64 * 1024;

export interface TableRow {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** Its cells are column names in the form that `columnName` gives. */
  readonly header: TableRow;
  readonly rows: readonly TableRow[];
}

/** A file's cells as they were typed, with its titles, comments and blank rows. */
export interface Grid {
  readonly rows: readonly (readonly string[])[];
  readonly headerIndex: number;
}

export function readGrid(text: string, knownColumns: readonly string[]): Grid {
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  const { separator, headerIndex } = findLayout(text, knownColumns);
  return { rows: splitRows(text.replace(/\n$/, ''), separator), headerIndex };
}

/** The indexes of the rows that hold something: not blank, no comment, and not the header again. */
export function dataRowsOf({ rows, headerIndex }: Grid): number[] {
  const names = rows[headerIndex].map(columnName);
  const repeatsHeader = (cells: readonly string[]) => names.every((name, at) => name === columnName(cells[at] ?? ''));
  return [...rows.keys()].filter(
    (index) => index > headerIndex && !isBlankOrComment(rows[index]) && !repeatsHeader(rows[index]),
  );
}

export function readTable(text: string, knownColumns: readonly string[]): Table {
  const grid = readGrid(text, knownColumns);
  const header = { number: grid.headerIndex + 1, cells: grid.rows[grid.headerIndex].map(columnName) };
  return { header, rows: dataRowsOf(grid).map((index) => ({ number: index + 1, cells: grid.rows[index].map(tidy) })) };
}

/** One space between words and none around them, whichever kind of space was typed or pasted. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200B\u2060\u00AD]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

export function columnName(header: string): string {
  return tidy(header.replace(/[_-]/g, ' ')).toLowerCase();
}

export function isBlankOrComment(cells: readonly string[]): boolean {
  return cells.every((cell) => tidy(cell) === '') || tidy(cells[0]).startsWith('# ');
}

/** The header is the row that names the most known columns, under whichever separator makes that so. */
function findLayout(text: string, knownColumns: readonly string[]): { separator: string; headerIndex: number } {
  const opening = text.slice(0, HEADER_SEARCH_CHARACTERS);
  let best = { separator: '', headerIndex: 0, matches: 0 };
  for (const separator of SEPARATORS) {
    for (const [headerIndex, cells] of splitRows(opening, separator).entries()) {
      const names = new Set(cells.map(columnName));
      const matches = knownColumns.filter((column) => names.has(column)).length;
      if (matches === knownColumns.length) return { separator, headerIndex };
      if (matches > best.matches) best = { separator, headerIndex, matches };
    }
  }
  if (best.matches === 0) {
    throw new Unreadable(
      `No header row found. Expected columns separated by tabs, commas or semicolons: ${knownColumns.join(', ')}.`,
    );
  }
  return best;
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
