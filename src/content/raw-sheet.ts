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
  const faults: Fault[] = [];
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

/** More than this means the wrong file, not a list to work through. */
export const MAX_FAULTS = 1000;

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
    if (column === '' || known.includes(column) || isNotesColumn(column)) continue;
    const meant = likelyMeant(column, missing);
    explained.add(meant);
    const lacks = missing.filter((other) => other !== REMOVE_COLUMN);
    if (meant) faults.push({ column, message: `Unknown column. Did you mean "${meant}"?` });
    else if (lacks.length > 0 && isInUse(at)) {
      faults.push({
        column,
        message: `Unknown column. Call it "notes" if it is only for you, or else ${listChoices(lacks)}.`,
      });
    }
  }
  const unexplained = required.filter((column) => missing.includes(column) && !explained.has(column));
  return [...faults, ...unexplained.map((column) => ({ column, message: 'This column is missing.' }))];
}
