/** Works out which effects of a hand can never change its potion. A word with no case here may. */
import { type Amount, type Condition, type Effect, FLAVORS, type Result } from '#components/effects/language.ts';
import type { Mix } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { compare, partsOf } from '#systems/effects/rules/index.ts';
import { leastNeededBy, mostAllowedBy } from './compile-condition.ts';
import { allEffectsOf } from './deck.ts';

const ONLY_GROW_WITH_FLAVOR = [...FLAVORS, 'flavors', 'unique'] as const;

/** What no recipe of the hand can bring about. */
export class Absences {
  /** Flavors that the pot never holds, and triggers for which nothing of use waits. */
  private readonly absent = new Set<unknown>([...FLAVORS, 'stir', 'fire', 'brew']);
  private readonly countsExtras: boolean;

  constructor(hand: readonly IngredientDef[], start: Mix, countsExtras: boolean) {
    this.countsExtras = countsExtras;
    for (const flavor of FLAVORS) if (start.counts[flavor] > 0) this.absent.delete(flavor);
    for (const { base } of [...hand, ...start.ingredients]) this.noteGained(base);
    const effects = allEffectsOf(hand, start);
    // What one effect makes may wake another.
    for (let before = Infinity; this.absent.size < before; ) {
      before = this.absent.size;
      for (const effect of effects) {
        if (this.isIdle(effect)) continue;
        this.absent.delete(effect.trigger);
        for (const result of effect.results) this.noteMadeBy(result);
      }
    }
  }

  isIdle({ condition, results }: Effect): boolean {
    return this.rulesOut(condition) || results.every((result) => this.doesNothing(result));
  }

  rulesOut(condition: Condition | null): boolean {
    return partsOf(condition).some((part) => {
      if (part.kind === 'dominantIs') return this.absent.has(part.flavor);
      if (part.kind !== 'compare' || typeof part.right !== 'number') return false;
      return this.absent.has(part.left) && !compare(0, part.comparison, part.right);
    });
  }

  private doesNothing(result: Result): boolean {
    const { absent } = this;
    switch (result.kind) {
      case 'gain':
        return absent.has(result.per);
      case 'repeat':
        return absent.has(result.per) || result.results.every((inner) => this.doesNothing(inner));
      case 'lose':
        return absent.has(result.per) || result.amounts.every(({ stuff }) => absent.has(stuff));
      case 'raise':
      case 'lower':
        return absent.has(result.per) || absent.has(result.stuff);
      case 'turn':
        return result.from.some(({ count, stuff }) => count > 0 && absent.has(stuff));
      case 'while':
        return this.rulesOut(result.condition);
      case 'trigger':
        return absent.has(result.trigger);
      case 'bottle':
      case 'earn':
        return !this.countsExtras;
      case 'echo':
      case 'keepStir':
      case 'refire':
      default:
        return false;
    }
  }

  private noteMadeBy(result: Result): void {
    if (this.doesNothing(result)) return;
    switch (result.kind) {
      case 'gain':
        return this.noteGained(result.amounts);
      case 'turn':
        return this.noteGained(result.into);
      case 'repeat':
      case 'while':
        for (const inner of result.results) this.noteMadeBy(inner);
        return;
      // An echo gains a base, which is noted already.
      case 'echo':
      case 'lose':
      case 'raise':
      case 'lower':
      case 'trigger':
      case 'bottle':
      case 'earn':
      case 'keepStir':
      case 'refire':
        return;
      default:
        this.absent.clear();
    }
  }

  private noteGained(amounts: readonly Amount[]): void {
    for (const { stuff } of amounts) this.absent.delete(stuff);
  }
}

/** True if it asks for more flavor than the order allows in the end. */
export function exceedsOrder(condition: Condition | null, order: Condition | null): boolean {
  const mostInAll = mostAllowedBy(order, 'flavors');
  return ONLY_GROW_WITH_FLAVOR.some(
    (measure) => leastNeededBy(condition, measure) > Math.min(mostAllowedBy(order, measure), mostInAll),
  );
}
