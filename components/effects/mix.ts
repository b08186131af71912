/** What is in a cauldron, and what one action did to it. All of it is immutable. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Counts, Effect, Source } from './language.ts';

/** All that a condition can read. A bottled potion keeps just this. */
export interface Taste {
  readonly counts: Counts;
  readonly fired: boolean;
  readonly ingredientCount: number;
  readonly lastSource: Source | null;
  /** Whether the latest two ingredients share a source. */
  readonly isMatched: boolean;
}

export interface WaitingEffect {
  readonly ingredient: IngredientDef;
  readonly effect: Effect;
  /** null when unlimited. */
  readonly usesLeft: number | null;
  /** True when written so, or made so by `keep stir`. */
  readonly lasting: boolean;
}

export interface Mix {
  readonly counts: Counts;
  readonly ingredients: readonly IngredientDef[];
  readonly waiting: readonly WaitingEffect[];
  readonly fired: boolean;
  readonly bottles: number;
  readonly coins: number;
}

export type BrewAction =
  { readonly kind: 'add'; readonly ingredient: IngredientDef } | { readonly kind: 'stir' | 'fire' | 'brew' };

export type BrewRefusal = 'empty' | 'already fired' | 'boils over' | 'full';

/** One line of the log. */
export interface TraceEntry {
  readonly ingredient: IngredientDef;
  /** null for the ingredient's own base. */
  readonly effect: Effect | null;
  readonly outcome:
    | 'base'
    | 'ran'
    | 'no uses left'
    | 'already running'
    | 'condition failed'
    | 'washed away'
    | 'burnt off';
  /** What this line itself added to or took from the counts; effects that it triggered have their own lines. */
  readonly change: Partial<Counts>;
  /** How many `trigger` results deep it ran. */
  readonly depth: number;
}

export type StepResult =
  | { readonly refused: null; readonly mix: Mix; readonly trace: readonly TraceEntry[] }
  | { readonly refused: BrewRefusal };

/**
 * One step of a recipe as the keeper makes it.
 * `stirWell` stirs until nothing changes; `steep` is a night spent in the second cauldron, which gains potency
 * for each ingredient.
 */
export type Move =
  | { readonly type: 'add'; readonly ingredient: string }
  | { readonly type: 'stir' | 'stirWell' | 'fire' }
  | { readonly type: 'steep'; readonly gain: number };

/** A potion type's id, and the moves from an empty pot. */
export interface Recipe {
  readonly type: string;
  readonly moves: readonly Move[];
  /** The ids of the charms that it does without. */
  readonly muted?: readonly string[];
}

/** A change to one step of a recipe. Steps are counted from 0, and `to` is where the step ends up. */
export type StepEdit =
  | { readonly type: 'insertStep' | 'replaceStep'; readonly at: number; readonly move: Move }
  | { readonly type: 'removeStep'; readonly at: number }
  | { readonly type: 'moveStep'; readonly at: number; readonly to: number };

export type BrewStep =
  | Move
  | StepEdit
  | { readonly type: 'brew' }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'mute'; readonly charm: string }
  | { readonly type: 'pour'; readonly recipe: Recipe };

/** Why a stir or a fire does nothing where it stands. */
export type IdleReason = 'empty' | 'already fired' | 'nothing to stir';

export interface LogEntry {
  readonly move: Move;
  readonly trace: readonly TraceEntry[];
  /** The potency in the pot after it. */
  readonly potency: number;
  readonly idle: IdleReason | null;
}
