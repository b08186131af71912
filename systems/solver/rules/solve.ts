/** Finds the best recipe that a hand can make for an order: the most potent, or the one worth most. */
import type { BrewAction } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { brewRecipe, meets, tasteOf } from '#systems/effects/rules/index.ts';
import type { Worth } from './best-so-far.ts';
import { type Puzzle, Search } from './search.ts';
import { standInsFor } from './simplify.ts';

export type { Puzzle, Worth };

export interface Recipe {
  readonly potency: number;
  /** By the puzzle's measure. */
  readonly worth: number;
  /** Without the final brew. */
  readonly actions: BrewAction[];
}

export interface Solution {
  /** With `takesFirst`, `best` means only that a recipe was found. */
  readonly status: 'best' | 'impossible' | 'out of budget';
  /** When out of budget, the best that was found by then. */
  readonly best: Recipe | null;
  readonly visited: number;
}

/** Shorter searches draw the game's orders, whose balance rests on what they find in the hand as it is. */
const LEAST_BUDGET_TO_SIMPLIFY = 50_000;

export function solve(puzzle: Puzzle): Solution {
  const isLong = (puzzle.budget ?? Infinity) >= LEAST_BUDGET_TO_SIMPLIFY;
  return (isLong ? solveSimplified(puzzle) : null) ?? solveAsPosed(puzzle);
}

function solveAsPosed(puzzle: Puzzle): Solution {
  const search = new Search(puzzle);
  return solutionOf(search.run(), search, puzzle);
}

/** Null if the recipe boils over with the real cards, since even idle effects count toward that. */
function solveSimplified(puzzle: Puzzle): Solution | null {
  const standIns = standInsFor(puzzle);
  if (standIns === null) return { status: 'impossible', best: null, visited: 0 };
  const search = new Search({ ...puzzle, hand: [...standIns.keys()] });
  const withRealCard = (action: BrewAction) =>
    action.kind === 'add' ? { ...action, ingredient: standIns.get(action.ingredient) ?? action.ingredient } : action;
  const actions = search.run()?.map(withRealCard) ?? null;
  if (actions && brewRecipe(actions, Infinity, puzzle.start).refused === 'boils over') return null;
  return solutionOf(actions, search, puzzle);
}

function solutionOf(actions: BrewAction[] | null, { isCutShort, visited }: Search, puzzle: Puzzle): Solution {
  const best = actions === null ? null : recipeOf(actions, puzzle);
  if (isCutShort) return { status: 'out of budget', best, visited };
  return { status: best === null ? 'impossible' : 'best', best, visited };
}

/** By the plain rules, which have the last word. */
function recipeOf(actions: BrewAction[], { order, start, leastPotency = 0, worth }: Puzzle): Recipe {
  const { refused, mix } = brewRecipe(actions, Infinity, start);
  const { potency } = mix.counts;
  if (refused !== null || potency < leastPotency || (order !== null && !meets(tasteOf(mix), order))) {
    throw new Error('The solver found a recipe that the cauldron does not accept.');
  }
  return { potency, worth: worth?.(potency, mix.bottles - 1, mix.coins, mix.ingredients.length) ?? potency, actions };
}

export function ingredientsOf({ actions }: Recipe): IngredientDef[] {
  return actions.flatMap((action) => (action.kind === 'add' ? [action.ingredient] : []));
}
