/** What the checks between sheets share: the place of a fault, and whether an id leads anywhere. */
import { closestWord, didYouMean } from '#systems/effects/rules/index.ts';
import { type Fault, faultOfFile, type Place, placeText } from './faults.ts';
import { REMOVE_COLUMN } from './format.ts';
import type { Sheet } from './read-sheet.ts';

export type AnySheet = Sheet<unknown>;

/** Each suggestion looks through a whole sheet, so without a limit the time would grow with the square of the rows. */
const MOST_SUGGESTIONS = 100;
const suggestionsMade = new WeakMap<AnySheet, number>();

export function faultOfSheet({ file }: AnySheet, message: string): Fault {
  return faultOfFile(file, message);
}

export function placeOf(sheet: AnySheet, id: string, column: string): Place {
  return { file: sheet.files.get(id) ?? sheet.file, row: sheet.rowNumbers.get(id) ?? null, column };
}

/** If a pack took the row out, that is where the fault is. */
function faultOfRemoval({ removals }: AnySheet, id: string, user: string): Fault | undefined {
  const removal = removals.findLast((row) => row.id === id);
  const message = `"${id}" cannot be removed: ${user} needs it.`;
  return removal && { file: removal.file, row: removal.row, column: REMOVE_COLUMN, message };
}

/** For the rows that the game's code names. */
export function* checkNeeded(sheet: AnySheet, ids: readonly string[], what: string): Iterable<Fault> {
  for (const id of ids.filter((needed) => sheet.isWhole && !sheet.rowNumbers.has(needed))) {
    yield faultOfRemoval(sheet, id, 'the game') ?? faultOfSheet(sheet, `The game needs a ${what} "${id}".`);
  }
}

export function* checkReference(
  place: Place,
  id: string,
  target: AnySheet,
  others: readonly string[] = [],
): Iterable<Fault> {
  if (id === '' || !target.isWhole || target.rowNumbers.has(id) || others.includes(id)) return;
  const removal = faultOfRemoval(target, id, placeText(place));
  if (removal) {
    yield removal;
    return;
  }
  const made = suggestionsMade.get(target) ?? 0;
  suggestionsMade.set(target, made + 1);
  const suggestion = made < MOST_SUGGESTIONS ? closestWord(id, [...target.rowNumbers.keys(), ...others]) : null;
  yield { ...place, message: `No row of ${target.file} has the id "${id}".${didYouMean(suggestion)}` };
}

export const removedFrom = ({ removals }: AnySheet): string[] => removals.map(({ id }) => id);

/** For a reference that the game does without if a pack takes its row away. */
export const checkUnlessRemoved = (place: Place, id: string, target: AnySheet): Iterable<Fault> =>
  checkReference(place, id, target, removedFrom(target));

/** Whether the sheet has rows and none of them is faulty, so that what it lacks is really missing. */
export function isAllRead({ isWhole, rows, rowNumbers }: AnySheet): boolean {
  return isWhole && rows.size > 0 && rows.size === rowNumbers.size;
}

/** Follows a row's references. No row is followed twice, so each ring is found once. */
export function ringFrom(
  start: string,
  nextOf: (id: string) => string | undefined,
  followed: Set<string>,
): string[] | null {
  const path: string[] = [];
  let id: string | undefined = start;
  for (; id && !followed.has(id); id = nextOf(id)) {
    followed.add(id);
    path.push(id);
  }
  return id && path.includes(id) ? [...path.slice(path.indexOf(id)), id] : null;
}
