/** Whether a move at the cauldron is legal. */
import type { Serial } from '#components/core/serial.ts';
import type { Move, Recipe } from '#components/effects/mix.ts';
import { find } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { isSandbox, no, shopOf, tuned, unless, type Verdict } from '#systems/core/index.ts';
import { holdsAll } from '#systems/core/rules/index.ts';
import { findIngredient, ingredientsIn, shelfOf } from '#systems/ingredients/index.ts';
import {
  brewsPouredOver,
  capacityOf,
  cauldronOf,
  isOnCounter,
  outcomeOf,
  pouredHere,
  rackOf,
  recipeIn,
  unlockedTypes,
  withinReach,
} from './queries.ts';
import { ingredientsOf, isSameRecipe, makeMove, steepedPartOf } from './rules/recipe.ts';
import { BREWING } from './tuning.ts';

const LONGEST_RECIPE = 1000;

export function refuseMove(world: World, move: Move): Verdict {
  if (move.type === 'add' && findIngredient(world, shopOf(world), move.ingredient) === undefined) {
    return no('not on the shelf');
  }
  if (move.type === 'add' && !isOnCounter(world, move.ingredient)) return no('in the pantry');
  const { refused } = outcomeOf(world, cauldronOf(world), move);
  return refused && no(refused);
}

export function refuseBrew(world: World): Verdict {
  const outcome = outcomeOf(world, cauldronOf(world), { type: 'brew' });
  if (outcome.refused) return no(outcome.refused);
  return unless(
    isSandbox(world) || rackOf(world).length + outcome.mix.bottles <= tuned(world, BREWING.rackSize),
    'rack full',
  );
}

export function refuseRedo(world: World): Verdict {
  const next = world.components.Cauldron.undone[cauldronOf(world)].at(-1);
  if (!next) return no('nothing to redo');
  return next.type === 'pour' ? refusePour(world, next.recipe) : refuseMove(world, next);
}

/** The brew that the latest pour replaced, if nothing has been done since and it can still be made. */
export function brewToRestore(world: World, cauldron: Entity): Recipe | null {
  const latest = brewsPouredOver(world, cauldron).at(-1);
  const isNext = latest?.movesPoured === recipeIn(world, cauldron).moves.length;
  return isNext && !refuseRecipe(world, latest.recipe) ? latest.recipe : null;
}

export function refuseUndo(world: World): Verdict {
  const cauldron = cauldronOf(world);
  return unless(
    recipeIn(world, cauldron).moves.length > 0 || brewToRestore(world, cauldron) !== null,
    'nothing to undo',
  );
}

/** A night's steeping cannot be poured, only kept. */
export function refusePour(world: World, recipe: Recipe): Verdict {
  const steeped = { type: recipe.type, moves: steepedPartOf(recipe.moves) };
  const inPot = { type: recipe.type, moves: steepedPartOf(recipeIn(world, cauldronOf(world)).moves) };
  const feignsSteeping = steeped.moves.length > 0 && !isSameRecipe(steeped, inPot);
  return (
    unless(recipe.moves.length <= LONGEST_RECIPE && !feignsSteeping, 'out of range') ?? refuseRecipe(world, recipe)
  );
}

function refuseRecipe(world: World, recipe: Recipe): Verdict {
  if (!unlockedTypes(world).some((type) => type.id === recipe.type)) return no('locked');
  const needed = ingredientsOf(recipe.moves);
  const reach = withinReach(world).map((def) => def.id);
  if (!holdsAll(reach, needed)) {
    const owned = [...shelfOf(world), ...ingredientsIn(world, cauldronOf(world))].map((def) => def.id);
    return no(holdsAll(owned, needed) ? 'in the pantry' : 'not on the shelf');
  }
  if (needed.length > capacityOf(world)) return no('full');

  const { mix, log } = pouredHere(world, recipe);
  const stumble = recipe.moves.at(log.length);
  const refused = stumble && makeMove(mix, stumble, world.content).refused;
  return refused ? no(refused) : null;
}

export function onRack(world: World, serial: Serial): Verdict {
  const potion = find(world, serial);
  return unless(potion !== undefined && rackOf(world).includes(potion), 'gone');
}
