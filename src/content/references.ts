/** What the checks between sheets share: the place of a fault, and whether an id leads anywhere. */
import { closestWord, didYouMean } from '#systems/effects/rules/index.ts';
import type { Fault } from './faults.ts';
import type { Sheet } from './read-sheet.ts';

export type AnySheet = Sheet<unknown>;
type Place = Omit<Fault, 'message'>;

/** Each suggestion looks through a whole sheet, so without a limit the time would grow with the square of the rows. */
const MOST_SUGGESTIONS = 100;
const suggestionsMade = new WeakMap<AnySheet, number>();

export function faultOfSheet({ file }: AnySheet, message: string): Fault {
  return { file, row: null, column: null, message };
}

export function placeOf(sheet: AnySheet, id: string, column: string): Place {
  return { file: sheet.file, row: sheet.rowNumbers.get(id) ?? null, column };
}

export function* checkReference(
  place: Place,
  id: string,
  target: AnySheet,
  others: readonly string[] = [],
): Iterable<Fault> {
  if (id === '' || !target.isWhole || target.rowNumbers.has(id) || others.includes(id)) return;
  const made = suggestionsMade.get(target) ?? 0;
  suggestionsMade.set(target, made + 1);
  const suggestion = made < MOST_SUGGESTIONS ? closestWord(id, [...target.rowNumbers.keys(), ...others]) : null;
  yield { ...place, message: `No row of ${target.file} has the id "${id}".${didYouMean(suggestion)}` };
}

/** Whether the sheet has rows and none of them is faulty, so that what it lacks is really missing. */
export function isAllRead({ isWhole, rows, rowNumbers }: AnySheet): boolean {
  return isWhole && rows.size > 0 && rows.size === rowNumbers.size;
}
