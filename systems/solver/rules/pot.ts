/** A search state packed into one integer array, so that copying, hashing and comparing it are short loops. */
import { type Counts, FLAVORS, SOURCES, type Stuff, STUFFS } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';

/**
 * The cells named below, then the hand as bits (set while unused), then the waiting effects.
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
/** 1 if the latest two ingredients share a source. */
export const MATCHED = 14;
/** How many cells of the array are in use. */
export const LENGTH = 15;
export const HAND = 16;
export const BITS_PER_CELL = 32;

/** A waiting effect takes three cells: which effect it is, then these. */
export const USES_LEFT = 1;
export const LASTING = 2;
export const WAITING_CELLS = 3;

/** No flavor, source or base; and, as a number of uses, no limit. */
export const NONE = -1;

export function cellOf(stuff: Stuff): number {
  return stuff === 'potency' ? POTENCY : FIRST_FLAVOR + FLAVORS.indexOf(stuff);
}

export function copyPot(from: Pot, to: Pot): void {
  for (let cell = 0, length = from[LENGTH]; cell < length; cell++) to[cell] = from[cell];
}

export function flavorTotal(pot: Pot): number {
  let total = 0;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) total += pot[cell];
  return total;
}

export function uniqueFlavors(pot: Pot): number {
  let unique = 0;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) if (pot[cell] > 0) unique++;
  return unique;
}

/** The lowest count among the flavors that are there. */
export function weakestCount(pot: Pot): number {
  let weakest = 0;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) {
    if (pot[cell] > 0 && (weakest === 0 || pot[cell] < weakest)) weakest = pot[cell];
  }
  return weakest;
}

/** The cell of the flavor with the highest count; the first of them in a tie. */
export function fullestCell(pot: Pot): number {
  let fullest = FIRST_FLAVOR;
  for (let cell = FIRST_FLAVOR + 1; cell <= LAST_FLAVOR; cell++) if (pot[cell] > pot[fullest]) fullest = cell;
  return fullest;
}

export function dominantCell(pot: Pot): number {
  const fullest = fullestCell(pot);
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) {
    if (cell !== fullest && pot[cell] === pot[fullest]) return NONE;
  }
  return fullest;
}

/** The pot as the plain rules read it. Whatever reads this must count as reading every cell. */
export function tasteOfPot(pot: Pot): Taste {
  return {
    counts: Object.fromEntries(STUFFS.map((stuff) => [stuff, pot[cellOf(stuff)]])) as Counts,
    fired: pot[FIRED] === 1,
    ingredientCount: pot[INGREDIENT_COUNT],
    lastSource: pot[LATEST_SOURCE] === NONE ? null : SOURCES[pot[LATEST_SOURCE]],
    isMatched: pot[MATCHED] === 1,
  };
}

export function packCounts(pot: Pot, counts: Counts): void {
  for (const stuff of STUFFS) pot[cellOf(stuff)] = counts[stuff];
}
