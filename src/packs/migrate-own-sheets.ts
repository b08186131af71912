/** Makes a pack of own sheets: what they changed in the content of their release, with its missing rows removed. */
import { type RawRow, rawSheetOf } from '#src/content/raw-sheet.ts';
import { columnsOf, type RawSheets, type SheetName } from '#src/content/sheet-list.ts';
import { columnName, readGrid } from '#src/content/table.ts';
import { t } from '#systems/core/rules/index.ts';
import { usablePartOf } from './carried.ts';
import { cellOf, changedCells } from './changes.ts';
import type { OwnSheets } from './own-sheets.ts';
import { type Pack, packOf, type PackRow, rowsOfPack } from './pack.ts';
import RELEASED from '#assets/releases/format-3.json' with { type: 'json' };

const RELEASED_SHEETS: Partial<Record<SheetName, string>> = RELEASED;

/** That release passed over any column that it did not know. */
function rowsOf(name: SheetName, file: string, text: string): readonly RawRow[] {
  const known = columnsOf(name);
  const { rows, headerIndex } = readGrid(text, known);
  const header = rows[headerIndex].map((column) => (known.includes(columnName(column)) ? column : 'notes'));
  return rawSheetOf(file, { rows: rows.with(headerIndex, header), headerIndex }, known, []).rows;
}

function changesOf(name: SheetName, file: string, text: string): PackRow[] {
  const released = new Map(rowsOf(name, file, RELEASED_SHEETS[name] ?? text).map((row) => [row.id, row]));
  const written = rowsOf(name, file, text);
  const changes = written.flatMap((row) => {
    const original = released.get(row.id);
    // A column that the own sheet lacked read as its default, whatever the release had there.
    const all = Object.fromEntries(columnsOf(name).map((column) => [column, cellOf(name, row, column)]));
    const cells = original ? changedCells(name, all, original) : row.cells;
    return Object.keys(cells).length > 0 ? [{ ...row, cells }] : [];
  });
  const kept = new Set(written.map(({ id }) => id));
  const missing = [...released.values()].filter(({ id }) => !kept.has(id));
  return [...changes, ...missing.map(({ id, row }) => ({ id, cells: null, file: `${file}, as released`, row }))];
}

/** That release did without a missing row that others needed. Such a row now stays. */
export function packOfOwnSheets(own: OwnSheets, shipped: RawSheets): Pack {
  const pack = packOf(t('packs.own'), (name) => (own[name] ? changesOf(name, own[name].file, own[name].text) : []));
  const [usable] = usablePartOf(shipped, [pack]).usable;
  const usableRows = new Set(usable ? rowsOfPack(usable) : []);
  return packOf(
    pack.name,
    (name) => pack.sheets[name]?.filter((row) => row.cells !== null || usableRows.has(row)) ?? [],
  );
}
