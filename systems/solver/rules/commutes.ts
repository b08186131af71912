/** Works out whether two effects give the same pot in either order. */
import type { Amount, Effect, Result } from '#components/effects/language.ts';
import { EVERYTHING, readsOfEffect, readsOfMeasure, unionOf } from './reads.ts';

/** Masks with one bit for each cell of a pot. */
export interface Access {
  /** What it reads or takes from. Gains alone need nothing, since they add up the same in any order. */
  readonly needs: number;
  readonly changes: number;
}

export function accessOf(effect: Effect): Access {
  let taken = 0;
  let given = 0;

  function note(result: Result): void {
    switch (result.kind) {
      case 'gain':
        given |= cellsOf(result.amounts);
        break;
      case 'lose':
        taken |= cellsOf(result.amounts);
        break;
      case 'raise':
      case 'lower':
        taken |= readsOfMeasure(result.stuff);
        break;
      case 'turn':
        taken |= cellsOf(result.from);
        given |= cellsOf(result.into);
        break;
      case 'bottle':
      case 'earn':
        break;
      // These keep their place, and so would a word that is not listed.
      case 'echo':
      case 'keepStir':
      case 'refire':
      case 'repeat':
      case 'trigger':
      case 'while':
      default:
        taken = EVERYTHING;
    }
  }

  for (const result of effect.results) note(result);
  return { needs: readsOfEffect(effect) | taken, changes: given | taken };
}

export function commutes(first: Access, second: Access): boolean {
  return (first.changes & second.needs) === 0 && (second.changes & first.needs) === 0;
}

function cellsOf(amounts: readonly Amount[]): number {
  return unionOf(amounts, ({ stuff }) => readsOfMeasure(stuff));
}
