/** Changes a sheet cell by cell and writes it again. All else in the file stays: notes, comments and column order. */
import Papa from 'papaparse';
import { COLUMN_NOTES, type Columns } from './format.ts';
import { withGuard } from './formula-guard.ts';
import { formatOf, type SheetName } from './sheet-list.ts';
import { columnName, dataRowsOf, type Grid } from './table.ts';

export interface CellPlace {
  readonly sheet: SheetName;
  /** An index into the grid's rows. */
  readonly row: number;
  readonly column: string;
}

export function notesOn(sheet: SheetName, column: string) {
  const schema: Columns[string] | undefined = formatOf(sheet).columns[column];
  return (schema && COLUMN_NOTES.get(schema)) ?? { choices: undefined, whenAbsent: '' };
}

const indexOf = ({ rows, headerIndex }: Grid, column: string) => rows[headerIndex].map(columnName).indexOf(column);

export function cellAt(grid: Grid, { sheet, row, column }: CellPlace): string {
  const index = indexOf(grid, column);
  return index === -1 ? notesOn(sheet, column).whenAbsent : (grid.rows[row]?.[index] ?? '');
}

function replaced(cells: readonly string[], index: number, text: string): string[] {
  const length = Math.max(cells.length, index + 1);
  return Array.from({ length }, (_, at) => (at === index ? text : (cells[at] ?? '')));
}

/** The other rows get what they read as without the column. */
function withColumn(grid: Grid, { sheet, column }: CellPlace): Grid {
  const { headerIndex } = grid;
  const header = grid.rows[headerIndex];
  const index = header.findLastIndex((name) => columnName(name) !== '') + 1;
  const dataRows = new Set(dataRowsOf(grid));
  const rows = grid.rows.map((cells, row) => {
    const isHeader = header.every((name, at) => columnName(name) === columnName(cells[at] ?? ''));
    if (!isHeader && !dataRows.has(row)) return cells;
    return replaced(cells, index, isHeader ? column : notesOn(sheet, column).whenAbsent);
  });
  return { rows, headerIndex };
}

export function withCell(grid: Grid, place: CellPlace, text: string): Grid {
  const wide = indexOf(grid, place.column) === -1 ? withColumn(grid, place) : grid;
  const cells = replaced(wide.rows[place.row], indexOf(wide, place.column), text);
  return { ...wide, rows: wide.rows.with(place.row, cells) };
}

/** A tab in a cell becomes a space, which is how the game reads it anyway. */
export function writeGrid({ rows }: Grid, separator = '\t'): string {
  const safe = rows.map((cells) => cells.map((cell) => withGuard(cell.replaceAll('\t', ' '))));
  return `${Papa.unparse(safe, { delimiter: separator, newline: '\n' })}\n`;
}
