/** The one reader of all sheets: text and a format in, rows and every fault out. */
import { quoted } from '#systems/effects/rules/index.ts';
import { type Fault, faultOfFile, Unreadable } from './faults.ts';
import { type Columns, type Complain, requiredColumnsOf, type SheetFormat } from './format.ts';
import { MAX_FAULTS, type RawRow, type RawSheet, rawSheetOf, unreadSheet } from './raw-sheet.ts';
import { readGrid } from './table.ts';
import * as z from 'zod/mini';

/** A file that could not even be opened stands as its cause, which is then listed with the other sheets' faults. */
export type SheetSource = string | Unreadable;

export interface Sheet<Row> extends Pick<RawSheet, 'file' | 'removals' | 'isWhole'> {
  /** The rows that could be read, by id. */
  readonly rows: Map<string, Row>;
  /** Every id, those of faulty rows too, so that a reference to one is not reported as a second fault. */
  readonly rowNumbers: Map<string, number>;
  /** The file that each row was last written in: the sheet's own, or a pack's. */
  readonly files: Map<string, string>;
  readonly faults: Fault[];
}

/** A whole sheet, as opposed to a pack's. */
export function readRawSheet(file: string, source: SheetSource, columns: Columns): RawSheet {
  try {
    if (source instanceof Unreadable) throw source;
    const known = Object.keys(columns);
    return rawSheetOf(file, readGrid(source, known), known, requiredColumnsOf(columns));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return unreadSheet(file, [faultOfFile(file, error.message)]);
  }
}

export function buildSheet<Shape extends Columns, Row extends { readonly id: string }>(
  raw: RawSheet,
  format: SheetFormat<Shape, Row>,
): Sheet<Row> {
  const sheet: Sheet<Row> = {
    ...raw,
    rows: new Map(),
    rowNumbers: new Map(),
    files: new Map(),
    faults: [...raw.faults],
  };
  const schema = z.object(format.columns);
  // A pack's new row may lack a column whose cell it would have left empty.
  const blanks = Object.fromEntries(requiredColumnsOf(format.columns).map((column) => [column, '']));
  const findRepeat = repeatFinder(format.distinct ?? []);
  for (const rawRow of raw.rows) {
    const { id, cells, file, row } = rawRow;
    if (sheet.faults.length >= MAX_FAULTS) {
      return {
        ...sheet,
        isWhole: false,
        faults: [...sheet.faults, faultOfFile(file, `Stopped at row ${row}: too many faults.`)],
      };
    }
    const complain: Complain = (column, message) => sheet.faults.push({ file, row, column, message });
    sheet.faults.push(...findRepeat(rawRow));
    sheet.rowNumbers.set(id, row);
    sheet.files.set(id, file);

    const parsed = z.safeParse(schema, { ...blanks, ...cells });
    for (const issue of parsed.error?.issues ?? []) complain(String(issue.path[0]), issue.message);
    const built = parsed.success ? format.build(parsed.data, complain) : null;
    if (built !== null) sheet.rows.set(built.id, built);
  }
  sheet.faults.sort((first, second) => (first.file === second.file ? (first.row ?? 0) - (second.row ?? 0) : 0));
  return sheet;
}

export const readSheet = <Shape extends Columns, Row extends { readonly id: string }>(
  file: string,
  source: SheetSource,
  format: SheetFormat<Shape, Row>,
): Sheet<Row> => buildSheet(readRawSheet(file, source, format.columns), format);

/** Remembers the rows that it is shown. A repeated name is reported alone, without the id that was made from it. */
export function repeatFinder(columns: readonly string[]): (row: RawRow) => Fault[] {
  const firstRows = new Map([...columns, 'id'].map((column) => [column, new Map<string, RawRow>()]));
  return (rawRow) => {
    const { id, cells, file, row } = rawRow;
    const faults = [...firstRows].flatMap(([column, firstRowOf]) => {
      const text = column === 'id' ? id : (cells[column] ?? '');
      const first = firstRowOf.get(text.toLowerCase());
      if (!first) firstRowOf.set(text.toLowerCase(), rawRow);
      if (!first || text === '') return [];
      const other = first.file === file ? `row ${first.row}` : `${first.file}, row ${first.row}`;
      return [
        { file, row, column, message: `${quoted(text)} is already the ${column} of ${other}. Rename one of them.` },
      ];
    });
    return faults.slice(0, 1);
  };
}
