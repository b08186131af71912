/** How an order is judged and paid. */
import type { CharmPower } from '#components/charms/rows.ts';
import type { Condition, Phrase } from '#components/effects/language.ts';
import type { Move, Recipe } from '#components/effects/mix.ts';

/** One line of an order's checklist. */
export interface Check {
  readonly wording: Phrase;
  readonly met: boolean;
  /** The count that it reads, when it reads one. */
  readonly actual: number | null;
}

/** The potencies that earn one, two and three stars. */
export type ThreeMarks = readonly [number, number, number];

/** What the solver knows of a way to a mark. */
export type Reach = 'found' | 'impossible' | 'unknown';

export interface Pay {
  readonly base: number;
  readonly forPotency: number;
  readonly forStars: number;
  readonly tip: number;
  /** What the seller's statuses add or take. */
  readonly bonus: number;
  /** Taken off for ingredients that the supplier advanced. */
  readonly advance: number;
  readonly total: number;
}

export interface PayTerms {
  readonly base: number;
  readonly ratePerPotency: number;
  /** Potency beyond this earns less and less, so that one huge potion thrills without breaking the economy. */
  readonly fullRatePotency: number;
  readonly marks: ThreeMarks;
  /** Percent of the base, for each star after the first. */
  readonly starPercent: number;
  readonly tipPercent: number;
  /** The seller's pay stat. */
  readonly payPercent: number;
  /** The total is never less, whatever the tip, the bonus and the advance. */
  readonly promised: number;
  readonly advance: number;
  readonly purse: number;
}

/** All that the solver needs to advise on one order. It is plain data, so it can be posted to a worker. */
export interface Problem {
  readonly type: string;
  /** Ingredient ids. */
  readonly hand: readonly string[];
  readonly capacity: number;
  readonly potency: number;
  readonly condition: Condition | null;
  readonly pay: PayTerms;
  /** Those on the cauldron. */
  readonly charms?: readonly CharmPower[];
  /** The id of a contest's twist. */
  readonly twist?: string;
  /** The moves of a brew that has steeped. A recipe may go on from them, though none could make them anew. */
  readonly steeped?: readonly Move[];
}

/** A sale, with the problem that the keeper faced when brewing for it. */
export interface Performance {
  readonly problem: Problem;
  readonly recipe: Recipe;
}

export interface Advice {
  /** `out of budget` with a recipe means "best found"; with none it means "unknown", never "impossible". */
  readonly status: 'best' | 'impossible' | 'out of budget';
  readonly best: { readonly recipe: Recipe; readonly potency: number; readonly pay: number } | null;
}

export const MOST_STARS = 3;

export const BOND_REASONS = [
  'served',
  'favourite',
  'strong',
  'good mood',
  'amends',
  'refunded',
  'let down',
  'wrong potion',
  'no refund',
  'charm',
  'errand',
  'set',
] as const;
export type BondReason = (typeof BOND_REASONS)[number];
export const FULL_BOND = 100;
