/** Works out what a designer's sheet changes, so that a pack holds that and nothing else. */
import { yesOrNo } from '#src/content/cells.ts';
import { notesOn } from '#src/content/edit-grid.ts';
import { REMOVE_COLUMN, requiredColumnsOf, tryCell } from '#src/content/format.ts';
import { MAX_FAULTS, type RawRow, type RawSheet } from '#src/content/raw-sheet.ts';
import { repeatFinder } from '#src/content/read-sheet.ts';
import { formatOf, type SheetName } from '#src/content/sheet-list.ts';
import { closestWord, didYouMean, listChoices } from '#systems/effects/rules/index.ts';
import type { PackRow } from './pack.ts';
import * as z from 'zod/mini';

/** Empties a cell, where leaving it empty would change nothing. */
export const NONE = '(none)';

const KEY_COLUMNS = ['id', 'name'];

/** As a row reads in a sheet that lacks the column. */
export const cellOf = (sheet: SheetName, row: Pick<RawRow, 'cells'> | undefined, column: string): string =>
  row?.cells[column] ?? notesOn(sheet, column).whenAbsent;

/** By what they mean: a spreadsheet writes `1,5` for `1.5`, and `WAHR` for `yes`. */
export function isSameCell(sheet: SheetName, column: string, first: string, second: string): boolean {
  if (first === second) return true;
  const [one, other] = [first, second].map((text) => z.safeParse(formatOf(sheet).columns[column], text));
  return one.success && other.success && JSON.stringify(one.data) === JSON.stringify(other.data);
}

/** The cells that differ from that row's. */
export function changedCells(sheet: SheetName, cells: RawRow['cells'], from: RawRow): Record<string, string> {
  const isChanged = ([column, text]: [string, string]) =>
    column !== 'id' && !isSameCell(sheet, column, text, cellOf(sheet, from, column));
  return Object.fromEntries(Object.entries(cells).filter(isChanged));
}

/** A copy repeats at least half of what the original says, so a cell that it leaves empty was emptied on purpose. */
function isCopy(sheet: SheetName, cells: RawRow['cells'], original: RawRow): boolean {
  const filled = Object.entries(original.cells).filter(
    ([column, text]) => text !== '' && !KEY_COLUMNS.includes(column),
  );
  const repeated = filled.filter(([column, text]) => cells[column] && isSameCell(sheet, column, cells[column], text));
  return repeated.length > 0 && repeated.length * 2 >= filled.length;
}

const withoutMarks = (entries: [string, string][]) =>
  Object.fromEntries(entries.map(([column, text]) => [column, text.toLowerCase() === NONE ? '' : text]));

/** `below` is the row as the earlier packs leave it. A copy of the shipped row does not undo their changes. */
function changesTo(sheet: SheetName, cells: RawRow['cells'], shipped: RawRow | undefined, below: RawRow | undefined) {
  const original = shipped ?? below;
  if (!below || !original) {
    // Where a cell cannot be empty, an empty one stands for the column's default.
    const isMeant = ([column, text]: [string, string]) =>
      column !== 'id' && (text !== '' || !hasDefaultOnly(sheet, column));
    return withoutMarks(Object.entries(cells).filter(isMeant));
  }
  if (isCopy(sheet, cells, original)) return changedCells(sheet, withoutMarks(Object.entries(cells)), original);
  const given = withoutMarks(Object.entries(cells).filter(([, text]) => text !== ''));
  return { ...changedCells(sheet, given, original), ...changedCells(sheet, given, below) };
}

/** The rows of a pack for one of its sheets, with the faults that only the sheet as written shows. */
export function changesIn(sheet: SheetName, written: RawSheet, shipped: RawSheet, below: RawSheet) {
  const [shippedRows, rowsBelow] = [shipped, below].map(({ rows }) => new Map(rows.map((row) => [row.id, row])));
  const idsByName = new Map<string | undefined, string[]>();
  for (const { id, cells } of below.rows) {
    const name = cells.name?.toLowerCase();
    idsByName.set(name, [...(idsByName.get(name) ?? []), id]);
  }
  const faults = [...written.faults];
  const findRepeat = repeatFinder([]);
  const rows: PackRow[] = [];

  for (const {
    cells: { [REMOVE_COLUMN]: removes = '', ...cells },
    file,
    row,
    ...rest
  } of written.rows) {
    if (faults.length >= MAX_FAULTS) break;
    const complain = (column: string, message: string) => faults.push({ file, row, column, message });
    const named = (!cells.id && cells.name && idsByName.get(cells.name.toLowerCase())) || [];
    if (named.length > 1) complain('name', `Several rows have this name. Give its id: ${listChoices(named)}.`);
    const id = named[0] ?? rest.id;
    const key = cells.id === undefined ? 'name' : 'id';
    const unknown = () => `No row has the id "${id}".${didYouMean(closestWord(id, [...rowsBelow.keys()]))}`;
    if (id === '') complain(key, 'This row has neither an id nor a name.');
    faults.push(...findRepeat({ id, cells, file, row }));

    if (tryCell(yesOrNo, removes, (message) => complain(REMOVE_COLUMN, message))) {
      if (!rowsBelow.has(id) && !shippedRows.has(id)) complain(key, unknown());
      rows.push({ id, cells: null, file, row });
      continue;
    }
    const isNew = !rowsBelow.has(id);
    const lacking =
      isNew && id !== '' ? columnsThatMustBeFilled(sheet).filter((column) => cells[column] === undefined) : [];
    if (lacking.length > 0) complain(key, `${unknown()} A new row needs the columns ${lacking.join(', ')}.`);
    const changes = changesTo(sheet, cells, shippedRows.get(id), rowsBelow.get(id));
    // A name that only picks the row out is no change of name.
    const knownNames = [shippedRows, rowsBelow].map((known) => known.get(id)?.cells.name?.toLowerCase());
    if (!isNew && !cells.id && knownNames.includes(cells.name?.toLowerCase())) delete changes.name;
    if (id !== '' && lacking.length === 0 && Object.keys(changes).length > 0)
      rows.push({ id, cells: changes, file, row });
  }
  return { rows, faults };
}

function columnsThatMustBeFilled(sheet: SheetName): string[] {
  const { columns } = formatOf(sheet);
  return requiredColumnsOf(columns).filter((column) => column !== 'id' && !z.safeParse(columns[column], '').success);
}

function hasDefaultOnly(sheet: SheetName, column: string): boolean {
  const { columns } = formatOf(sheet);
  return !requiredColumnsOf(columns).includes(column) && !z.safeParse(columns[column], '').success;
}
