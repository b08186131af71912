/** Every measure of the effect language: the numbers that `per` and comparisons read. */
import { FLAVORS, type Measure, type Phrase, type Stuff, STUFFS } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { chip } from '#systems/effects/rules/language/phrase.ts';
import type { Tokens } from '#systems/effects/rules/language/tokens.ts';
import { dominantFlavor, totalFlavor } from '#systems/effects/rules/taste.ts';
import { isStuff } from './amounts.ts';

interface MeasureWord {
  value(taste: Taste): number;
  /** Whether the flavor counts alone decide it. */
  readonly isOfFlavors: boolean;
  /** The message for when it must be 0, if "exactly 0" reads badly. */
  readonly none?: 'condition.noDominant' | 'condition.noFlavor';
}

/** Besides these, each of the seven counts is a measure. */
export const MEASURE_WORDS: Readonly<Record<Exclude<Measure, Stuff>, MeasureWord>> = {
  dominant: {
    value({ counts }) {
      const dominant = dominantFlavor(counts);
      return dominant === null ? 0 : counts[dominant];
    },
    isOfFlavors: true,
    none: 'condition.noDominant',
  },
  flavors: { value: ({ counts }) => totalFlavor(counts), isOfFlavors: true, none: 'condition.noFlavor' },
  unique: {
    value: ({ counts }) => FLAVORS.filter((flavor) => counts[flavor] > 0).length,
    isOfFlavors: true,
    none: 'condition.noFlavor',
  },
  weakest: {
    value({ counts }) {
      const present = FLAVORS.map((flavor) => counts[flavor]).filter((count) => count > 0);
      return present.length === 0 ? 0 : Math.min(...present);
    },
    isOfFlavors: true,
    none: 'condition.noFlavor',
  },
  ingredients: { value: ({ ingredientCount }) => ingredientCount, isOfFlavors: false },
};

export const MEASURES = [...STUFFS, ...Object.keys(MEASURE_WORDS)] as readonly Measure[];

export function measureOf(taste: Taste, measure: Measure | number): number {
  if (typeof measure === 'number') return measure;
  return isStuff(measure) ? taste.counts[measure] : MEASURE_WORDS[measure].value(taste);
}

export function isOfFlavors(measure: Measure): boolean {
  return isStuff(measure) ? measure !== 'potency' : MEASURE_WORDS[measure].isOfFlavors;
}

export function readPer(tokens: Tokens): Measure | null {
  return tokens.accept('per') ? tokens.expect(...MEASURES) : null;
}

export function printPer(per: Measure | null): string {
  return per === null ? '' : ` per ${per}`;
}

export function describePer(per: Measure | null): Phrase {
  if (per === null) return [];
  return isStuff(per) ? phraseOf('effect.per.stuff', { stuff: chip(per) }) : [t(`effect.per.${per}`)];
}
