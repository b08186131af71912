/** Works out whether two effects give the same pot in either order. */
import type { Amount, Effect, Result } from '#components/data/effects.ts';
import { FIRED } from './pot.ts';
import { readsOfEffect, readsOfMeasure, unionOf } from './reads.ts';

/** Masks with one bit for each word of a pot. */
export interface Footprint {
  /** What it reads or takes from. Gains alone need nothing, since they add up the same in any order. */
  readonly needs: number;
  readonly changes: number;
}

const EVERYTHING = -1;

export function footprintOf(effect: Effect): Footprint {
  const taken = unionOf(effect.results, takenBy);
  return { needs: readsOfEffect(effect) | taken, changes: unionOf(effect.results, givenBy) | taken };
}

export function canSwap(first: Footprint, second: Footprint): boolean {
  return (first.changes & second.needs) === 0 && (second.changes & first.needs) === 0;
}

function wordsOf(amounts: readonly Amount[]): number {
  return unionOf(amounts, ({ stuff }) => readsOfMeasure(stuff));
}

function takenBy(result: Result): number {
  switch (result.kind) {
    case 'lose':
      return wordsOf(result.amounts);
    case 'turn':
      return wordsOf(result.from);
    case 'repeat':
    case 'while':
      return unionOf(result.results, takenBy);
    case 'refire':
      return 1 << FIRED;
    case 'gain':
    case 'bottle':
    case 'earn':
      return 0;
    // What these do depends on other cards.
    case 'trigger':
    case 'echo':
    case 'keepStir':
      return EVERYTHING;
  }
}

function givenBy(result: Result): number {
  switch (result.kind) {
    case 'gain':
      return wordsOf(result.amounts);
    case 'turn':
      return wordsOf(result.into);
    case 'repeat':
    case 'while':
      return unionOf(result.results, givenBy);
    default:
      return 0;
  }
}
