/** The shipped sheets as text, to be spoilt one cell at a time. */
import { cellAt, withCell, writeGrid } from '#src/content/edit-grid.ts';
import { ASSETS_FOLDER } from '#src/content/from-disk.ts';
import { inspectSheets, readRawSheets } from '#src/content/load.ts';
import { readShippedFiles } from '#src/content/sheet-files.ts';
import { columnsOf } from '#src/content/sheet-list.ts';
import { readGrid } from '#src/content/table.ts';

export function shippedSheets() {
  return Object.fromEntries(Object.entries(readShippedFiles(ASSETS_FOLDER)).map(([name, { text }]) => [name, text]));
}

/** Appends rows, given as cells by column name. The last one's number comes back too. */
export function withRows(name, ...rows) {
  const sheets = shippedSheets();
  const lines = sheets[name].replace(/\n$/, '').split('\n');
  const header = lines[0].split('\t');
  for (const cells of rows) lines.push(header.map((column) => cells[column] ?? '').join('\t'));
  return { sheets: { ...sheets, [name]: lines.join('\n') }, row: lines.length };
}

export function faultsOf(load) {
  try {
    load();
    return [];
  } catch (error) {
    return error.faults;
  }
}

/** The sheets with other cells in the row that has this id. An unknown id starts a new row. */
export function changed(sheets, sheet, id, cells) {
  let grid = readGrid(sheets[sheet], columnsOf(sheet));
  let row = grid.rows.findIndex((_, index) => cellAt(grid, { sheet, row: index, column: 'id' }) === id);
  if (row === -1) [row, grid] = [grid.rows.length, { ...grid, rows: [...grid.rows, []] }];
  for (const [column, text] of Object.entries({ id, ...cells })) grid = withCell(grid, { sheet, row, column }, text);
  return { ...sheets, [sheet]: writeGrid(grid) };
}

export const inspectContent = (sources) => inspectSheets(readRawSheets(sources));

/** As the page is given them. */
export const filesOf = (sheets) =>
  Object.fromEntries(Object.entries(sheets).map(([name, text]) => [name, { file: `${name}.tsv`, text }]));
