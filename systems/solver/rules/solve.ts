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
  const best = actions === null ? null : withoutWaste(actions, puzzle);
  const { isCutShort, visited } = search;
  if (isCutShort) return { status: 'out of budget', best, visited };
  return { status: best === null ? 'impossible' : 'best', best, visited };
}

/** The search takes the first path to each state, which may wander. This drops the actions that add nothing. */
function withoutWaste(actions: BrewAction[], puzzle: Puzzle): Recipe {
  let recipe = tryRecipe(actions, puzzle);
  if (recipe === null) throw new Error('The solver found a recipe that the cauldron does not accept.');
  let index = 0;
  while (index < recipe.actions.length) {
    const { kind }: BrewAction = recipe.actions[index];
    const wasJustTried: boolean = kind !== 'add' && kind === recipe.actions[index - 1]?.kind;
    const shorter: Recipe | null = wasJustTried ? null : tryRecipe(recipe.actions.toSpliced(index, 1), puzzle);
    if (shorter !== null && (puzzle.takesFirst || shorter.worth >= recipe.worth)) {
      recipe = shorter;
      index = 0;
    } else {
      index++;
    }
  }
  return recipe;
}

function tryRecipe(actions: BrewAction[], { order, start, leastPotency = 0, worth }: Puzzle): Recipe | null {
  const { refused, mix } = brewRecipe(actions, Infinity, start);
  const { potency } = mix.counts;
  if (refused !== null || potency < leastPotency || (order !== null && !meets(tasteOf(mix), order))) return null;
  return { potency, worth: worth?.(potency, mix.bottles - 1, mix.coins, mix.ingredients.length) ?? potency, actions };
}

export function ingredientsOf({ actions }: Recipe): IngredientDef[] {
  return actions.flatMap((action) => (action.kind === 'add' ? [action.ingredient] : []));
}
