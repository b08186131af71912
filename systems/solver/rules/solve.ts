/** Finds the best recipe that a hand can make for an order: the most potent, or the one worth most. */
import type { BrewAction } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { brewRecipe, meets, tasteOf } from '#systems/effects/rules/index.ts';
import type { Worth } from './best-so-far.ts';
import { type Puzzle, Search } from './search.ts';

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

export function solve(puzzle: Puzzle): Solution {
  const search = new Search(puzzle);
  const actions = search.run();
  const best = actions === null ? null : recipeOf(actions, puzzle);
  const { isCutShort, visited } = search;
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
