/** Writes what packs change into the text of the shipped sheets. All else in those stays: notes, comments and column order. */
import type { ShippedFiles } from '#src/content/dev-server.ts';
import { withCell, writeGrid } from '#src/content/edit-grid.ts';
import type { ContentOrigin } from '#src/content/load.ts';
import { columnsOf, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import { readGrid } from '#src/content/table.ts';
import { cellOf } from './changes.ts';
import { differencesIn } from './tabs.ts';

function rewritten(
  origin: ContentOrigin,
  sheet: SheetName,
  { file, text }: { file: string; text: string },
): string | null {
  const { written, removed } = differencesIn(origin, sheet);
  if (written.length + removed.length === 0) return null;
  const indexes = new Map(origin.shipped[sheet].rows.map(({ id, row }) => [id, row - 1]));
  let grid = readGrid(text, columnsOf(sheet));
  for (const { id, cells, isNew } of written) {
    const row = indexes.get(id) ?? grid.rows.length;
    if (isNew) grid = { ...grid, rows: [...grid.rows, []] };
    const all = isNew
      ? columnsOf(sheet).map((column) => [column, cellOf(sheet, { cells }, column)])
      : Object.entries(cells);
    for (const [column, cell] of all) grid = withCell(grid, { sheet, row, column }, cell);
  }
  const gone = new Set(removed.map((id) => indexes.get(id)));
  return writeGrid(
    { ...grid, rows: grid.rows.filter((_, index) => !gone.has(index)) },
    /\.csv$/i.test(file) ? ',' : undefined,
  );
}

/** By name, and only those that change. */
export function sheetsWithPacks(origin: ContentOrigin, files: ShippedFiles): Record<string, string> {
  const texts = SHEET_NAMES.flatMap((sheet) => {
    const file = files[sheet];
    const text = file && 'text' in file ? rewritten(origin, sheet, file) : null;
    return text === null ? [] : [[sheet, text]];
  });
  return Object.fromEntries(texts);
}
