/** Columns that several of the cellar's sheets have. */
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { decimalFrom, emptyMeans, upTo, wholeFrom } from '#src/content/cells.ts';
import { type Complain, idOrNone, optional, required } from '#src/content/format.ts';

/** No length, time or count here needs more, and far more would stall the game. */
const LARGEST = 100;
const LARGEST_DAMAGE = 999;

export const amount = upTo(LARGEST, decimalFrom(0));
export const measure = (whenEmpty = 0, most = LARGEST) => optional(emptyMeans(whenEmpty, upTo(most, decimalFrom(0))));

/** Where an empty cell is more likely a slip than a 0. */
export const neededMeasure = () => required(amount);

export const whole = (whenEmpty = 0, most = LARGEST) => optional(emptyMeans(whenEmpty, upTo(most, wholeFrom(0))));

/** With or without its sign. */
export const percent = () =>
  optional(emptyMeans(0, (text) => upTo(FULL_PERCENT, decimalFrom(0))(text.replace(/ ?%$/, ''))));

export const HARM_COLUMNS = { damage: measure(0, LARGEST_DAMAGE), knock: measure(), status: idOrNone() };
export const HARM_CELLS = ['damage', 'knock', 'status'] as const;

/** What one kind of row cannot work without, and what the game would pass over in silence. */
export interface CellRules<Column> {
  readonly needs: readonly Column[];
  readonly ignores: readonly Column[];
}

/** `subject` names the kind of row in a complaint. */
export function checkCells<Row>(
  row: Row,
  { needs, ignores }: CellRules<keyof Row & string>,
  subject: string,
  complain: Complain,
): void {
  for (const column of needs) {
    if (!row[column]) complain(column, `${subject} needs this cell${row[column] === 0 ? ', above 0' : ''}.`);
  }
  for (const column of ignores) {
    if (row[column]) complain(column, `${subject} leaves this cell empty.`);
  }
}
