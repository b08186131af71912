/** The one reader of all sheets: bytes and a format in, rows and every fault out. */
import * as z from 'zod/mini';
import { closestWord, quoted } from '#systems/effects/rules/index.ts';
import { slugOf } from './cells.ts';
import { decodeText } from './decode.ts';
import { type Fault, NO_SUCH_FILE, Unreadable } from './faults.ts';
import type { Columns, SheetFormat } from './format.ts';
import { readTable, type Table, type TableRow } from './table.ts';

/** More than this means the wrong file, not a list to work through. */
const MAX_FAULTS = 1000;

/** A file that could not even be opened stands as its cause, which is then listed with the other sheets' faults. */
export type SheetSource = Uint8Array | string | Unreadable;

export interface Sheet<Row> {
  readonly file: string;
  /** The rows that could be read, by id. */
  readonly rows: Map<string, Row>;
  /** Every id, those of faulty rows too, so that a reference to one is not reported as a second fault. */
  readonly rowNumbers: Map<string, number>;
  readonly faults: Fault[];
  /** False when the file or its header stopped the reader from seeing every row. */
  isWhole: boolean;
}

type Report = (row: number | null, column: string | null, message: string) => void;

export function readSheet<Shape extends Columns, Row extends { readonly id: string }>(
  file: string,
  source: SheetSource,
  format: SheetFormat<Shape, Row>,
): Sheet<Row> {
  const sheet: Sheet<Row> = { file, rows: new Map(), rowNumbers: new Map(), faults: [], isWhole: false };
  const report: Report = (row, column, message) => sheet.faults.push({ file, row, column, message });
  const isAbsent = source instanceof Unreadable && source.message === NO_SUCH_FILE;
  if (isAbsent && format.mayBeAbsent) return { ...sheet, isWhole: true };
  try {
    if (source instanceof Unreadable) throw source;
    const table = readTable(decodeText(source), Object.keys(format.columns));
    checkHeader(table.header, format.columns, report);
    if (sheet.faults.length > 0) return sheet;
    readRows(sheet, table, format, report);
    sheet.isWhole = true;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    report(null, null, error.message);
  }
  return sheet;
}

function checkHeader(header: TableRow, columns: Columns, report: Report): void {
  const strangers = header.cells.filter((name) => !Object.hasOwn(columns, name));
  for (const [column, schema] of Object.entries(columns)) {
    const occurrences = header.cells.filter((name) => name === column).length;
    if (occurrences > 1) report(header.number, column, 'This column appears more than once.');
    if (occurrences > 0) continue;
    // A misspelt optional column would otherwise pass for a notes column, and its values be lost in silence.
    const misspelling = strangers.find((name) => closestWord(name, [column]) !== null);
    if (misspelling !== undefined) report(header.number, misspelling, `Unknown column. Did you mean "${column}"?`);
    else if (!z.safeParse(schema, undefined).success) report(header.number, column, 'This column is missing.');
  }
}

function readRows<Shape extends Columns, Row extends { readonly id: string }>(
  sheet: Sheet<Row>,
  { header, rows }: Table,
  format: SheetFormat<Shape, Row>,
  report: Report,
): void {
  const schema = z.object(format.columns);
  const width = header.cells.findLastIndex((name) => name !== '') + 1;
  const checkDistinct = distinctnessCheck(format.distinct ?? [], report);
  for (const { number, cells } of rows) {
    if (sheet.faults.length >= MAX_FAULTS) throw new Unreadable(`Stopped at row ${number}: too many faults.`);
    const texts = Object.fromEntries(header.cells.map((name, index) => [name, cells[index] ?? '']));
    const overflow = cells.slice(width).find((cell) => cell !== '');
    if (overflow !== undefined) {
      report(number, null, `${quoted(overflow)} lies beyond the last column. Quote any cell that holds the separator.`);
    }
    const id = texts.id ? texts.id.toLowerCase() : slugOf(texts.name ?? '');
    checkDistinct(number, { ...texts, id });
    sheet.rowNumbers.set(id, number);

    const parsed = z.safeParse(schema, texts);
    if (!parsed.success) {
      for (const issue of parsed.error.issues) report(number, String(issue.path[0]), issue.message);
      continue;
    }
    const row = format.build(parsed.data, (column, message) => report(number, column, message));
    if (row !== null) sheet.rows.set(row.id, row);
  }
}

/** Remembers the rows that it is shown. A repeated name is reported alone, without the id that was made from it. */
function distinctnessCheck(columns: readonly string[], report: Report) {
  const firstRows = new Map([...columns, 'id'].map((column) => [column, new Map<string, number>()]));
  return (row: number, texts: Readonly<Record<string, string>>): void => {
    let isReported = false;
    for (const [column, firstRowOf] of firstRows) {
      const key = texts[column].toLowerCase();
      const firstRow = firstRowOf.get(key);
      if (firstRow === undefined) firstRowOf.set(key, row);
      else if (key !== '' && !isReported) {
        report(
          row,
          column,
          `${quoted(texts[column])} is already the ${column} of row ${firstRow}. Rename one of them.`,
        );
        isReported = true;
      }
    }
  };
}
