/** How a sheet declares its columns, and what it makes of a row. */
import * as z from 'zod/mini';
import { EffectSyntaxError } from '#systems/effects/rules/index.ts';
import { type CellReader, emptyMeans, identifier } from './cells.ts';
import { Unreadable } from './faults.ts';

/** In any language: #REF!, #BEZUG!, #NV, Err:502. */
const SPREADSHEET_ERROR = /^(#[¡¿]?[\p{Lu}/0]+[!?]|#N\/?[ABDV]|(Err|Fehler):\d{3}|#{3,})$/u;

/** Reports a cell that is fine alone, but not beside the others in its row. */
export type Complain = (column: string, message: string) => void;

export type Columns = Record<string, z.ZodMiniType>;

export interface SheetFormat<Shape extends Columns, Row> {
  /** Keyed by header. */
  readonly columns: Shape;
  /** Columns in which no two rows may agree, besides the id. */
  readonly distinct?: readonly string[];
  /** Gives null only after complaining. */
  readonly build: (cells: z.output<z.ZodMiniObject<Shape>>, complain: Complain) => Row | null;
}

/** Lets the compiler infer the cells' types from the columns. */
export function sheetFormat<Shape extends Columns, Row>(format: SheetFormat<Shape, Row>): SheetFormat<Shape, Row> {
  return format;
}

/** The value, or null after handing the reason to `report`. */
export function tryCell<Value>(read: CellReader<Value>, text: string, report: (message: string) => void): Value | null {
  try {
    if (SPREADSHEET_ERROR.test(text))
      throw new Unreadable(`The spreadsheet saved the error ${text} in place of a value.`);
    return read(text);
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof EffectSyntaxError)) throw error;
    report(error.message);
    return null;
  }
}

/** What an editor needs to know of a column, beside its schema. */
export const COLUMN_NOTES = z.registry<{ choices?: readonly string[]; whenAbsent: string }>();

/** A column that the sheet must have. */
export function required<Value>(read: CellReader<Value>) {
  const readOrReport = z.transform((text: string, context) => {
    const value = tryCell(read, text, (message) => context.issues.push({ code: 'custom', message, input: text }));
    // Zod drops the value when there is an issue, so a null for failure never gets out.
    return value as Value;
  });
  const column = z.pipe(z.string(), readOrReport);
  COLUMN_NOTES.add(column, { choices: read.choices, whenAbsent: '' });
  return column;
}

/** A column that the sheet may leave out. Every row then reads as if it held `whenAbsent`. */
export function optional<Value>(read: CellReader<Value>, whenAbsent = '') {
  const column = z.prefault(required(read), whenAbsent);
  COLUMN_NOTES.add(column, { choices: read.choices, whenAbsent });
  return column;
}

/** A column that may refer to a row, or be empty. */
export const idOrNone = () => optional(emptyMeans('', identifier));

/** Any sheet of a pack may have it. */
export const REMOVE_COLUMN = 'remove';

export const requiredColumnsOf = (columns: Columns): string[] =>
  Object.keys(columns).filter((column) => !z.safeParse(columns[column], undefined).success);
