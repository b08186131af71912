/** A sheet as text by column name, before any cell is read as a value. Packs are laid over sheets in this form. */
import { closestWord, listChoices, quoted } from '#systems/effects/rules/index.ts';
import { slugOf } from './cells.ts';
import type { Fault } from './faults.ts';
import { REMOVE_COLUMN } from './format.ts';
import { columnName, dataRowsOf, type Grid, isNotesColumn, tidy } from './table.ts';

export interface RawRow {
  readonly id: string;
  /** Of the columns that the sheet has. */
  readonly cells: Readonly<Record<string, string>>;
  /** Where it was last written, with the row as a spreadsheet numbers it. */
  readonly file: string;
  readonly row: number;
}

export interface RawSheet {
  readonly file: string;
  readonly rows: readonly RawRow[];
  /** The rows of packs that took another out. */
  readonly removals: readonly RawRow[];
  readonly faults: readonly Fault[];
  /** False when the file or its header stopped the reader from seeing every row. */
  readonly isWhole: boolean;
}

export const unreadSheet = (file: string, faults: readonly Fault[]): RawSheet => ({
  file,
  rows: [],
  removals: [],
  faults,
  isWhole: false,
});

/** Whichever of the `known` columns the grid has are read. It must have the `required` ones. */
export function rawSheetOf(file: string, grid: Grid, known: readonly string[], required: readonly string[]): RawSheet {
  const header = grid.rows[grid.headerIndex].map(columnName);
  const dataRows = dataRowsOf(grid);
  const isInUse = (column: number) => dataRows.some((row) => tidy(grid.rows[row][column] ?? '') !== '');
  const headerFaults = checkHeader(header, isInUse, known, required).map((fault) => ({
    file,
    row: grid.headerIndex + 1,
    ...fault,
  }));
  if (headerFaults.length > 0) return unreadSheet(file, headerFaults);

  const width = header.findLastIndex((name) => name !== '') + 1;
  const faults: Fault[] = rowsMeantAbove(grid, known).map((index) => ({
    file,
    row: index + 1,
    column: null,
    message: `This lies above the header in row ${grid.headerIndex + 1}. Move it below, or start it with "# ".`,
  }));
  const rows = dataRows.map((index) => {
    const texts = grid.rows[index].map(tidy);
    const overflow = texts.slice(width).find((text) => text !== '');
    const message = `${quoted(overflow ?? '')} lies beyond the last column. Quote any cell that holds the separator.`;
    if (overflow !== undefined && faults.length < MAX_FAULTS)
      faults.push({ file, row: index + 1, column: null, message });
    const cells = Object.fromEntries(
      header.flatMap((name, at) => (known.includes(name) ? [[name, texts[at] ?? '']] : [])),
    );
    return { id: cells.id ? cells.id.toLowerCase() : slugOf(cells.name ?? ''), cells, file, row: index + 1 };
  });
  return { file, rows, removals: [], faults, isWhole: true };
}

/** What is above the header is a title, unless it is filled in like a row. Sorting a sheet with its header does that. */
function rowsMeantAbove({ rows, headerIndex }: Grid, known: readonly string[]): number[] {
  const key = rows[headerIndex].map(columnName).indexOf('id');
  const width = rows[headerIndex].filter((name) => known.includes(columnName(name))).length;
  return [...rows.slice(0, headerIndex).keys()].filter((index) => {
    const cells = rows[index].map(tidy);
    const filled = cells.filter(Boolean).length;
    const hasId = /^[a-z][a-z\d_-]*$/.test(cells[key] ?? '');
    return !cells[0]?.startsWith('#') && filled > 1 && (hasId || filled >= Math.max(LONGEST_TITLE + 1, width * 0.75));
  });
}

/** In cells. */
const LONGEST_TITLE = 2;

/** More than this means the wrong file, not a list to work through. */
export const MAX_FAULTS = 1000;

const WORDS_FOR_REMOVE = /^(delete|drop|cut|disable|exclude)[a-z]*$/;

function likelyMeant(stranger: string, missing: readonly string[]): string | undefined {
  const words = ` ${stranger.replace(/[^\p{L}]+/gu, ' ')} `;
  return closestWord(stranger, missing) ?? missing.find((column) => words.includes(` ${column} `));
}

/** Beside a missing column, an unknown one may be that column renamed, and its values would be lost in silence. */
function checkHeader(
  header: readonly string[],
  isInUse: (column: number) => boolean,
  known: readonly string[],
  required: readonly string[],
): Pick<Fault, 'column' | 'message'>[] {
  const missing = known.filter((column) => !header.includes(column));
  const faults = known
    .filter((column) => header.indexOf(column) !== header.lastIndexOf(column))
    .map((column) => ({ column, message: 'This column appears more than once.' }));
  const explained = new Set<string | undefined>();
  for (const [at, column] of header.entries()) {
    const isAtEdge = at < header.findIndex(Boolean) || at > header.findLastIndex(Boolean);
    if (known.includes(column) || (column === '' && isAtEdge) || isNotesColumn(column.replace(/(?<=.)\(.*/, '')))
      continue;
    const meant =
      column === '' ? undefined : likelyMeant(WORDS_FOR_REMOVE.test(column) ? REMOVE_COLUMN : column, missing);
    explained.add(meant);
    const lacks = missing.filter((other) => other !== REMOVE_COLUMN);
    if (meant) faults.push({ column, message: `Unknown column. Did you mean "${meant}"?` });
    else if (lacks.length > 0 && isInUse(at)) {
      faults.push({
        column: column || `number ${at + 1}`,
        message: `Unknown column. Call it "notes" if it is only for you, or else ${listChoices(lacks)}.`,
      });
    }
  }
  const unexplained = required.filter((column) => missing.includes(column) && !explained.has(column));
  return [...faults, ...unexplained.map((column) => ({ column, message: 'This column is missing.' }))];
}
