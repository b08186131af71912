/** The effect language, parsed. docs/developers/effects.md gives its grammar and meaning. */

export const FLAVORS = ['bitter', 'sweet', 'savory', 'spicy', 'salty', 'sour'] as const;
export const STUFFS = [...FLAVORS, 'potency'] as const;
export const SOURCES = ['plant', 'animal', 'mineral', 'liquid', 'fungus'] as const;
export const TRIGGERS = ['add', 'stir', 'fire', 'brew', 'cauldron'] as const;
export const MAX_COUNT = 999;

export type Flavor = (typeof FLAVORS)[number];
/** One of the seven things that the cauldron counts. */
export type Stuff = (typeof STUFFS)[number];
export type Source = (typeof SOURCES)[number];
export type Trigger = (typeof TRIGGERS)[number];
/** The kinds of waiting effect that a `trigger` result can set off. */
export type Triggerable = 'stir' | 'fire' | 'brew';
export type Counts = Readonly<Record<Stuff, number>>;

export type Measure = Stuff | 'dominant' | 'flavors' | 'unique' | 'weakest' | 'ingredients';
export type Comparison = '<' | '<=' | '=' | '>=' | '>';

export interface Amount {
  readonly count: number;
  readonly stuff: Stuff | 'dominant' | 'any';
}

export type Condition =
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Condition[] }
  | { readonly kind: 'not'; readonly part: Condition }
  | { readonly kind: 'fired' | 'matched' | 'tied' }
  | { readonly kind: 'dominantIs'; readonly flavor: Flavor }
  | { readonly kind: 'lastIs'; readonly source: Source }
  | {
      readonly kind: 'compare';
      readonly left: Measure;
      readonly comparison: Comparison;
      readonly right: Measure | number;
    };

export type Result =
  | { readonly kind: 'gain' | 'lose'; readonly amounts: readonly Amount[]; readonly per: Measure | null }
  | {
      readonly kind: 'raise' | 'lower';
      readonly stuff: Stuff | 'dominant';
      readonly percent: number;
      readonly per: Measure | null;
    }
  | { readonly kind: 'turn'; readonly all: boolean; readonly from: readonly Amount[]; readonly into: readonly Amount[] }
  | {
      readonly kind: 'repeat';
      readonly times: number;
      readonly per: Measure | null;
      readonly results: readonly Result[];
    }
  | { readonly kind: 'while'; readonly condition: Condition; readonly results: readonly Result[] }
  | { readonly kind: 'trigger'; readonly trigger: Triggerable }
  | { readonly kind: 'earn'; readonly coins: number }
  | BareResult;

/** The results that take no arguments. */
export interface BareResult {
  readonly kind: 'echo' | 'keepStir' | 'refire' | 'bottle';
}

export interface Effect {
  readonly trigger: Trigger;
  readonly early: boolean;
  /** Never with `early`. */
  readonly late: boolean;
  readonly lasting: boolean;
  /** null when unlimited. */
  readonly uses: number | null;
  readonly condition: Condition | null;
  readonly results: readonly Result[];
}

/** Generated wording. Counts stay apart from plain words so that the page can give them shape and colour. */
export type Phrase = readonly (string | { readonly stuff: Stuff; readonly count: number | null })[];
