/** The shipped content, or what packs change in it, as the tabs of a workbook. */
import { REMOVE_COLUMN } from '#src/content/format.ts';
import type { ContentOrigin } from '#src/content/load.ts';
import type { RawRow } from '#src/content/raw-sheet.ts';
import { columnsOf, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import { cellOf, changedCells, NONE } from './changes.ts';
import { layOver } from './lay-over.ts';
import type { Tab } from './workbook.ts';

export const shippedTabs = ({ shipped }: ContentOrigin): Tab[] =>
  SHEET_NAMES.map((name) => {
    const columns = columnsOf(name);
    const cellsOf = (row: RawRow) => columns.map((column) => (column === 'id' ? row.id : cellOf(name, row, column)));
    return { name, rows: [columns, ...shipped[name].rows.map(cellsOf)] };
  });

/** All the packs as one: each row that differs from the shipped sheet, with just the cells that do. */
export function differencesIn({ shipped, packs }: Omit<ContentOrigin, 'sheets'>, sheet: SheetName) {
  const before = new Map(shipped[sheet].rows.map((row) => [row.id, row]));
  const after = layOver(shipped, packs)[sheet].rows;
  const written = after.flatMap(({ id, cells }) => {
    const original = before.get(id);
    const changes = original ? changedCells(sheet, cells, original) : cells;
    return Object.keys(changes).length > 0 ? [{ id, cells: changes, isNew: !original }] : [];
  });
  const kept = new Set(after.map(({ id }) => id));
  return { written, removed: [...before.keys()].filter((id) => !kept.has(id)) };
}

export function differenceTabs(origin: ContentOrigin): Tab[] {
  return SHEET_NAMES.flatMap((name) => {
    const { written, removed } = differencesIn(origin, name);
    if (written.length + removed.length === 0) return [];
    const columns = columnsOf(name).filter((column) => column !== 'id' && written.some(({ cells }) => column in cells));
    const changes = written.map(({ id, cells, isNew }) => {
      const textOf = (column: string) =>
        isNew ? cellOf(name, { cells }, column) : cells[column] === '' ? NONE : (cells[column] ?? '');
      return [id, ...columns.map(textOf)];
    });
    const header = ['id', ...columns, ...(removed.length > 0 ? [REMOVE_COLUMN] : [])];
    return [{ name, rows: [header, ...changes, ...removed.map((id) => [id, ...columns.map(() => ''), 'yes'])] }];
  });
}
