/** Works out whether two effects give the same pot in either order. */
import type { Amount, Effect, Result } from '#components/effects/language.ts';
import { readsOfEffect, readsOfMeasure, unionOf } from './reads.ts';

/** Masks with one bit for each word of a pot. */
export interface Footprint {
  /** What it reads or takes from. Gains alone need nothing, since they add up the same in any order. */
  readonly needs: number;
  readonly changes: number;
}

const EVERYTHING = -1;

export function footprintOf(effect: Effect): Footprint {
  let taken = 0;
  let given = 0;

  function note(result: Result): void {
    switch (result.kind) {
      case 'gain':
        given |= wordsOf(result.amounts);
        break;
      case 'lose':
        taken |= wordsOf(result.amounts);
        break;
      case 'turn':
        taken |= wordsOf(result.from);
        given |= wordsOf(result.into);
        break;
      case 'bottle':
      case 'earn':
        break;
      // The rest are rare, or depend on other cards, and so keep their place.
      default:
        taken = EVERYTHING;
    }
  }

  for (const result of effect.results) note(result);
  return { needs: readsOfEffect(effect) | taken, changes: given | taken };
}

export function canSwap(first: Footprint, second: Footprint): boolean {
  return (first.changes & second.needs) === 0 && (second.changes & first.needs) === 0;
}

function wordsOf(amounts: readonly Amount[]): number {
  return unionOf(amounts, ({ stuff }) => readsOfMeasure(stuff));
}
