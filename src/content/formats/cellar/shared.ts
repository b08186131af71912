/** Columns that several of the cellar's sheets have. */
import { type CellReader, decimalFrom, emptyMeans, identifier, wholeFrom } from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { optional, required } from '#src/content/format.ts';

/** No length, time or count here needs more, and far more would stall the game. */
const LARGEST = 100;
const LARGEST_DAMAGE = 999;

export function upTo(most: number, read: CellReader<number>): CellReader<number> {
  return (text) => {
    const value = read(text);
    if (value > most) throw new Unreadable(`Expected ${most} or less, but found ${value}.`);
    return value;
  };
}

export const measure = (whenEmpty = 0, most = LARGEST) => optional(emptyMeans(whenEmpty, upTo(most, decimalFrom(0))));

/** Where an empty cell is more likely a slip than a 0. */
export const neededMeasure = () => required(upTo(LARGEST, decimalFrom(0)));

export const whole = (whenEmpty = 0, most = LARGEST) => optional(emptyMeans(whenEmpty, upTo(most, wholeFrom(0))));

export const idOrNone = () => optional(emptyMeans('', identifier));

export const HARM_COLUMNS = { damage: measure(0, LARGEST_DAMAGE), knock: measure(), status: idOrNone() };
