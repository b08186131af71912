/** Finds the most potent recipe that a hand can make for an order. */
import type { Condition } from '#components/data/effects.ts';
import type { BrewAction } from '#components/data/mix.ts';
import { brewRecipe } from '#rules/brew/recipe.ts';
import { meets, tasteOf } from '#rules/brew/taste.ts';
import { type Puzzle, Search } from './search.ts';

export type { Puzzle };

export interface Recipe {
  readonly potency: number;
  /** Without the final brew. */
  readonly actions: BrewAction[];
}

export interface Solution {
  readonly status: 'best' | 'impossible' | 'out of budget';
  /** When out of budget, the best that was found by then. */
  readonly best: Recipe | null;
  readonly visited: number;
}

export function solve(puzzle: Puzzle): Solution {
  const search = new Search(puzzle);
  const actions = search.run();
  const best = actions === null ? null : withoutWaste(actions, puzzle.order);
  const { isCutShort, visited } = search;
  if (isCutShort) return { status: 'out of budget', best, visited };
  return { status: best === null ? 'impossible' : 'best', best, visited };
}

/** The search takes the first path to each state, which may wander. This drops the actions that add nothing. */
function withoutWaste(actions: BrewAction[], order: Condition | null): Recipe {
  let recipe = tryRecipe(actions, order);
  if (recipe === null) throw new Error('The solver found a recipe that the cauldron does not accept.');
  let index = 0;
  while (index < recipe.actions.length) {
    const { kind }: BrewAction = recipe.actions[index];
    const wasJustTried: boolean = kind !== 'add' && kind === recipe.actions[index - 1]?.kind;
    const shorter: Recipe | null = wasJustTried ? null : tryRecipe(recipe.actions.toSpliced(index, 1), order);
    if (shorter !== null && shorter.potency >= recipe.potency) {
      recipe = shorter;
      index = 0;
    } else {
      index++;
    }
  }
  return recipe;
}

function tryRecipe(actions: BrewAction[], order: Condition | null): Recipe | null {
  const { refused, mix } = brewRecipe(actions);
  const fits = refused === null && (order === null || meets(tasteOf(mix), order));
  return fits ? { potency: mix.counts.potency, actions } : null;
}
