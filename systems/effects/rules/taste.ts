/** Reads a cauldron or a bottled potion: what measures and conditions are made of. */
import { type Comparison, type Condition, type Counts, type Flavor, FLAVORS } from '#components/effects/language.ts';
import type { Mix, Taste } from '#components/effects/mix.ts';

export function tasteOf(mix: Pick<Mix, 'counts' | 'fired' | 'ingredients'>): Taste {
  return {
    counts: mix.counts,
    fired: mix.fired,
    ingredientCount: mix.ingredients.length,
    lastSource: mix.ingredients.at(-1)?.source ?? null,
    isMatched: mix.ingredients.length > 1 && mix.ingredients.at(-1)?.source === mix.ingredients.at(-2)?.source,
  };
}

/** The flavor with the highest count; the first of them in a tie. */
export function fullestFlavor(counts: Counts): Flavor {
  return FLAVORS.reduce((fullest, flavor) => (counts[flavor] > counts[fullest] ? flavor : fullest));
}

/** The one flavor with the strictly highest count, if there is one. */
export function dominantFlavor(counts: Counts): Flavor | null {
  const fullest = fullestFlavor(counts);
  const isTied = FLAVORS.some((flavor) => flavor !== fullest && counts[flavor] === counts[fullest]);
  return isTied ? null : fullest;
}

export function totalFlavor(counts: Counts): number {
  return FLAVORS.reduce((total, flavor) => total + counts[flavor], 0);
}

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '=':
      return left === right;
    case '>=':
      return left >= right;
    case '>':
      return left > right;
  }
}

/** The conditions that must each hold for this one to. */
export function partsOf(condition: Condition | null): readonly Condition[] {
  if (condition === null) return [];
  return condition.kind === 'and' ? condition.parts.flatMap(partsOf) : [condition];
}
