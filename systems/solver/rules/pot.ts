/** A search state packed into one integer array, so that copying, hashing and comparing it are short loops. */
import { FLAVORS, type Stuff } from '#components/effects/language.ts';

/**
 * The words named below, then the hand as bits (set while unused), then the waiting effects.
 * The hottest loops over pots and cards count an index, as `for…of` allocates until the engine has optimised it,
 * and most searches are over by then.
 */
export type Pot = Int32Array;

export const POTENCY = 0;
export const FIRST_FLAVOR = 1;
export const LAST_FLAVOR = 6;
export const FIRED = 7;
export const INGREDIENT_COUNT = 8;
/** An index into SOURCES. */
export const LATEST_SOURCE = 9;
/** These two number the hand's distinct bases; `echo` gains the previous one. */
export const LATEST_BASE = 10;
export const PREVIOUS_BASE = 11;
/** No effect reads these two, so they are kept only when the search is for pay. */
export const SPARE_BOTTLES = 12;
export const COINS = 13;
/** How many words of the array are in use. */
export const LENGTH = 14;
export const HAND = 15;
export const BITS_PER_WORD = 32;

/** A waiting effect takes three words: which effect it is, then these. */
export const USES_LEFT = 1;
export const LASTING = 2;
export const WAITING_WORDS = 3;

/** No flavor, source or base; and, as a number of uses, no limit. */
export const NONE = -1;

export function wordOf(stuff: Stuff): number {
  return stuff === 'potency' ? POTENCY : FIRST_FLAVOR + FLAVORS.indexOf(stuff);
}

export function copyPot(from: Pot, to: Pot): void {
  for (let word = 0, length = from[LENGTH]; word < length; word++) to[word] = from[word];
}

export function flavorTotal(pot: Pot): number {
  let total = 0;
  for (let word = FIRST_FLAVOR; word <= LAST_FLAVOR; word++) total += pot[word];
  return total;
}

export function uniqueFlavors(pot: Pot): number {
  let unique = 0;
  for (let word = FIRST_FLAVOR; word <= LAST_FLAVOR; word++) if (pot[word] > 0) unique++;
  return unique;
}

/** The word of the flavor with the highest count; the first of them in a tie. */
export function fullestWord(pot: Pot): number {
  let fullest = FIRST_FLAVOR;
  for (let word = FIRST_FLAVOR + 1; word <= LAST_FLAVOR; word++) if (pot[word] > pot[fullest]) fullest = word;
  return fullest;
}

export function dominantWord(pot: Pot): number {
  const fullest = fullestWord(pot);
  for (let word = FIRST_FLAVOR; word <= LAST_FLAVOR; word++) {
    if (word !== fullest && pot[word] === pot[fullest]) return NONE;
  }
  return fullest;
}
