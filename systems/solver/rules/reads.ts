/**
 * Works out which parts of a pot an effect or a condition can read, as a mask with one bit for each cell.
 * A word with no case here counts as reading everything.
 */
import {
  type Amount,
  type Condition,
  type Effect,
  FLAVORS,
  type Measure,
  type Result,
} from '#components/effects/language.ts';
import { isOfFlavors, isStuff } from '#systems/effects/rules/index.ts';
import { cellOf, FIRED, INGREDIENT_COUNT, LATEST_SOURCE, MATCHED, PREVIOUS_BASE } from './pot.ts';

export const EVERYTHING = -1;
const ALL_FLAVORS = unionOf(FLAVORS, (flavor) => 1 << cellOf(flavor));

export function unionOf<Item>(items: readonly Item[], readsOf: (item: Item) => number): number {
  return items.reduce((mask, item) => mask | readsOf(item), 0);
}

export function isRead(mask: number, cell: number): boolean {
  return (mask & (1 << cell)) !== 0;
}

export function readsOfEffect({ condition, results }: Effect): number {
  return readsOfCondition(condition) | unionOf(results, readsOfResult);
}

/** Gaining or losing a named amount changes that count alone, and so reads nothing. */
export function readsOfAmounts(amounts: readonly Amount[]): number {
  return unionOf(amounts, ({ stuff }) => (isStuff(stuff) ? 0 : readsOfMeasure(stuff)));
}

export function readsOfCondition(condition: Condition | null): number {
  switch (condition?.kind) {
    case undefined:
      return 0;
    case 'and':
    case 'or':
      return unionOf(condition.parts, readsOfCondition);
    case 'not':
      return readsOfCondition(condition.part);
    case 'fired':
      return 1 << FIRED;
    case 'matched':
      return 1 << MATCHED;
    case 'tied':
    case 'dominantIs':
      return ALL_FLAVORS;
    case 'lastIs':
      return 1 << LATEST_SOURCE;
    case 'compare':
      return readsOfMeasure(condition.left) | readsOfMeasure(condition.right);
    default:
      return EVERYTHING;
  }
}

/** A named count is read alone; `any`, `dominant` and the totals involve every flavor. */
export function readsOfMeasure(measure: Measure | Amount['stuff'] | number | null): number {
  if (measure === null || typeof measure === 'number') return 0;
  if (measure === 'ingredients') return 1 << INGREDIENT_COUNT;
  if (measure !== 'any' && isStuff(measure)) return 1 << cellOf(measure);
  return measure === 'any' || isOfFlavors(measure) ? ALL_FLAVORS : EVERYTHING;
}

function readsOfResult(result: Result): number {
  switch (result.kind) {
    case 'gain':
    case 'lose':
      return readsOfAmounts(result.amounts) | readsOfMeasure(result.per);
    case 'raise':
    case 'lower':
      return readsOfMeasure(result.stuff) | readsOfMeasure(result.per);
    case 'turn':
      return unionOf(result.from, ({ stuff }) => readsOfMeasure(stuff)) | readsOfAmounts(result.into);
    case 'repeat':
      return readsOfMeasure(result.per) | unionOf(result.results, readsOfResult);
    case 'while':
      return readsOfCondition(result.condition) | unionOf(result.results, readsOfResult);
    case 'echo':
      return 1 << PREVIOUS_BASE;
    // The effects that a trigger sets off are waiting, and answer for their own reads.
    case 'trigger':
    case 'keepStir':
    case 'refire':
    case 'bottle':
    case 'earn':
      return 0;
    default:
      return EVERYTHING;
  }
}
