/** The cauldron, as a result word acts on it. */
import type { Counts, Result, Triggerable } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';

/**
 * `step` implements this on a mix and the solver on its packed pot, so a word written against it runs in both.
 * A word that needs more adds a method here, and the compiler asks both for it.
 */
export interface EffectTarget {
  taste(): Taste;
  setCounts(counts: Counts): void;
  /** Applies nested results. A loop must end once the cauldron has boiled over. */
  apply(results: readonly Result[]): void;
  hasBoiledOver(): boolean;
  trigger(trigger: Triggerable): void;
  echo(): void;
  keepStir(): void;
  refire(): void;
  addBottle(): void;
  earn(coins: number): void;
}
