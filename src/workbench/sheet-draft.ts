/** One sheet as the panel edits it. A change with faults stays in the draft, since the next cell may mend it. */
import type { LiveSheets } from '#src/app/content/live-sheets.ts';
import { slugOf } from '#src/content/cells.ts';
import { cellAt, withCell, withoutRow, withRowCopied, writeGrid } from '#src/content/edit-grid.ts';
import { columnsOf, type SheetName } from '#src/content/sheet-list.ts';
import { fileIn, textOf } from '#src/content/sheet-set.ts';
import { dataRowsOf, type Grid, readGrid, tidy } from '#src/content/table.ts';

function gridOrBlank(text: string, name: SheetName): Grid {
  try {
    return readGrid(text, columnsOf(name));
  } catch {
    return { rows: [[]], headerIndex: 0 };
  }
}

export class SheetDraft {
  readonly name: SheetName;
  grid: Grid;
  private readonly sheets: LiveSheets;
  private readonly shipped: Grid;
  private readonly shippedRows: ReadonlyMap<string, number>;

  constructor(sheets: LiveSheets, name: SheetName) {
    const inPlay = sheets.inPlay.peek();
    this.sheets = sheets;
    this.name = name;
    this.grid = readGrid(textOf(fileIn(inPlay, name)), columnsOf(name));
    // An own sheet may be standing in for a shipped one that cannot be read.
    this.shipped = gridOrBlank(textOf(inPlay.shipped[name]), name);
    this.shippedRows = new Map(dataRowsOf(this.shipped).map((row) => [this.idOf(row, this.shipped), row]));
  }

  cell(row: number, column: string, grid = this.grid): string {
    return cellAt(grid, { sheet: this.name, row, column });
  }

  /** Indexes into the grid, by a label that starts with the spreadsheet's row number. */
  rows(): Record<string, number> {
    const labelOf = (row: number) => (columnsOf(this.name).includes('name') ? this.cell(row, 'name') : this.idOf(row));
    return Object.fromEntries(dataRowsOf(this.grid).map((row) => [`${row + 1}. ${labelOf(row)}`, row]));
  }

  /** Whether a cell differs from the shipped sheet. */
  isChanged(row: number, column: string): boolean {
    const shippedRow = this.shippedRows.get(this.idOf(row));
    return this.cell(row, column) !== (shippedRow === undefined ? '' : this.cell(shippedRow, column, this.shipped));
  }

  setCell(row: number, column: string, text: string): Promise<boolean> {
    return this.submit(withCell(this.grid, { sheet: this.name, row, column }, text));
  }

  /** The copy is the last row, with an id and a name of its own. */
  copyRow(row: number): Promise<boolean> {
    const ids = new Set(dataRowsOf(this.grid).map((other) => this.idOf(other)));
    let number = 2;
    while (ids.has(`${this.idOf(row)}-${number}`)) number++;
    const copy = { sheet: this.name, row: this.grid.rows.length };
    let grid = withCell(withRowCopied(this.grid, row), { ...copy, column: 'id' }, `${this.idOf(row)}-${number}`);
    if (columnsOf(this.name).includes('name'))
      grid = withCell(grid, { ...copy, column: 'name' }, `${this.cell(row, 'name')} ${number}`);
    return this.submit(grid);
  }

  deleteRow(row: number): Promise<boolean> {
    return this.submit(withoutRow(this.grid, row));
  }

  private idOf(row: number, grid = this.grid): string {
    return tidy(this.cell(row, 'id', grid)).toLowerCase() || slugOf(tidy(this.cell(row, 'name', grid)));
  }

  private submit(grid: Grid): Promise<boolean> {
    this.grid = grid;
    return this.sheets.useOwn({ [this.name]: { file: `${this.name}.tsv`, text: writeGrid(grid) } });
  }
}
