/** Lays packs over sheets. A changed row keeps its place, and a new one comes last. */
import type { RawSheet } from '#src/content/raw-sheet.ts';
import { forEachSheet, type RawSheets } from '#src/content/sheet-list.ts';
import type { Pack, PackRow } from './pack.ts';

function layRows(sheet: RawSheet, changes: readonly PackRow[]): RawSheet {
  if (changes.length === 0 || !sheet.isWhole) return sheet;
  const rows = new Map(sheet.rows.map((row) => [row.id, row]));
  const removals = [...sheet.removals];
  for (const { id, cells, file, row } of changes) {
    if (cells) rows.set(id, { id, cells: { ...rows.get(id)?.cells, ...cells, id }, file, row });
    else if (rows.delete(id)) removals.push({ id, cells: {}, file, row });
  }
  return { ...sheet, rows: [...rows.values()], removals };
}

export const layOver = (sheets: RawSheets, packs: readonly Pack[]): RawSheets =>
  forEachSheet((name) =>
    layRows(
      sheets[name],
      packs.flatMap((pack) => pack.sheets[name] ?? []),
    ),
  );
