/** Whether a move at the cauldron is legal. */
import type { Move, Recipe } from '#components/data/mix.ts';
import type { World } from '#components/world.ts';
import { holdsAll } from '#rules/multiset.ts';
import { ingredientsOf, isSameRecipe, makeMove } from '#rules/recipe.ts';
import {
  capacityOf,
  cauldronOf,
  findIngredient,
  outcomeOf,
  pouredHere,
  rackOf,
  recipeIn,
  unlockedTypes,
  withinReach,
} from './brewing.ts';
import { isSandbox, shopOf, tuned } from './shop.ts';
import { no, unless, type Verdict } from './verdict.ts';

const LONGEST_RECIPE = 1000;

export function refuseMove(world: World, move: Move): Verdict {
  if (move.type === 'add' && findIngredient(world, shopOf(world), move.ingredient) === undefined) {
    return no('not on the shelf');
  }
  const { refused } = outcomeOf(world, cauldronOf(world), move);
  return refused && no(refused);
}

export function refuseBrew(world: World): Verdict {
  const outcome = outcomeOf(world, cauldronOf(world), { type: 'brew' });
  if (outcome.refused) return no(outcome.refused);
  return unless(
    isSandbox(world) || rackOf(world).length + outcome.mix.bottles <= tuned(world, 'rackSize'),
    'rack full',
  );
}

export function refuseRedo(world: World): Verdict {
  const next = world.components.Cauldron.undone[cauldronOf(world)].at(-1);
  return next ? refuseMove(world, next) : no('nothing to redo');
}

export function refusePour(world: World, recipe: Recipe): Verdict {
  if (!unlockedTypes(world).some((type) => type.id === recipe.type)) return no('locked');
  // A night's steeping cannot be poured, only kept while the potion type changes.
  const keepsMoves = isSameRecipe(recipe, { ...recipeIn(world, cauldronOf(world)), type: recipe.type });
  const feignsSteeping = !keepsMoves && recipe.moves.some((move) => move.type === 'steep');
  if (recipe.moves.length > LONGEST_RECIPE || feignsSteeping) return no('out of range');
  const needed = ingredientsOf(recipe.moves);
  const reach = withinReach(world).map((def) => def.id);
  if (!holdsAll(reach, needed)) return no('not on the shelf');
  if (needed.length > capacityOf(world)) return no('full');

  const { mix, log } = pouredHere(world, recipe);
  const stumble = recipe.moves.at(log.length);
  const refused = stumble && makeMove(mix, stumble, world.content).refused;
  return refused ? no(refused) : null;
}
