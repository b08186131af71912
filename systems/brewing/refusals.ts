/** Whether a move at the cauldron is legal. */
import type { Serial } from '#components/core/serial.ts';
import type { Move, Recipe, StepEdit } from '#components/effects/mix.ts';
import { find } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { isOnStage, isSandbox, no, phaseOf, shopOf, tuned, unless, type Verdict } from '#systems/core/index.ts';
import { holdsAll } from '#systems/core/rules/index.ts';
import { arrivedCrates, findIngredient, ingredientsIn, shelfOf } from '#systems/ingredients/index.ts';
import {
  capacityOf,
  cauldronOf,
  historyOf,
  isOnCounter,
  outcomeOf,
  pouredHere,
  rackOf,
  recipeAfter,
  recipeIn,
  recipeToggling,
  unlockedTypes,
  withinReach,
} from './queries.ts';
import { potCharms } from './hung-charm-queries.ts';
import { withMuted } from './rules/charm-effects.ts';
import { faultOfEdit } from './rules/edits.ts';
import { ingredientsOf, isSameRecipe, makeMove, steepedPartOf } from './rules/recipe.ts';
import { BREWING } from './tuning.ts';

const LONGEST_RECIPE = 200;

export function refuseMove(world: World, move: Move): Verdict {
  if (recipeIn(world, cauldronOf(world)).moves.length >= LONGEST_RECIPE) return no('too many steps');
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
  // A charm may have shrunk the pot under its brew.
  if (outcome.mix.ingredients.length > capacityOf(world)) return no('overfull');
  // Bottling settles the counter, which would shut the morning's crates out for the day.
  if (phaseOf(world) === 'morning' && arrivedCrates(world).length > 0) return no('unpack first');
  return unless(
    isSandbox(world) ||
      isOnStage(world) ||
      rackOf(world).length + outcome.mix.bottles <= tuned(world, BREWING.rackSize),
    'rack full',
  );
}

/** An edit may leave other steps idle, but does not bring in one that would be idle itself. */
export function refuseEdit(world: World, edit: StepEdit): Verdict {
  const cauldron = cauldronOf(world);
  const fault = faultOfEdit(recipeIn(world, cauldron).moves, edit);
  if (fault) return no(fault);
  const recipe = recipeAfter(world, cauldron, edit);
  const refusal = refuseRecipe(world, recipe);
  if (refusal || !('move' in edit)) return refusal;
  const { idle } = pouredHere(world, recipe).log[edit.at];
  return idle && no(idle);
}

export function refuseMute(world: World, charm: string): Verdict {
  if (!potCharms(world).some(({ id }) => id === charm)) return no('not hung');
  const refusal = refuseRecipe(world, recipeToggling(world, cauldronOf(world), charm));
  return refusal?.reason === 'full' ? no('overfull') : refusal;
}

export function refuseRedo(world: World): Verdict {
  const next = historyOf(world, cauldronOf(world)).future.at(-1);
  return next ? refuseRecipe(world, next) : no('nothing to redo');
}

/** The place in the past of the latest recipe that can still be made, or -1. Some ingredient may have gone elsewhere. */
export const placeToUndoTo = (world: World, cauldron: Entity): number =>
  historyOf(world, cauldron).past.findLastIndex((recipe) => !refuseRecipe(world, recipe));

export const refuseUndo = (world: World): Verdict =>
  unless(placeToUndoTo(world, cauldronOf(world)) >= 0, 'nothing to undo');

/** A night's steeping cannot be poured, only kept. */
export function refusePour(world: World, recipe: Recipe): Verdict {
  const steeped = { type: recipe.type, moves: steepedPartOf(recipe.moves) };
  const inPot = { type: recipe.type, moves: steepedPartOf(recipeIn(world, cauldronOf(world)).moves) };
  const feignsSteeping = steeped.moves.length > 0 && !isSameRecipe(steeped, inPot);
  return unless(!feignsSteeping, 'out of range') ?? refuseRecipe(world, recipe);
}

function refuseRecipe(world: World, recipe: Recipe): Verdict {
  if (recipe.moves.length > LONGEST_RECIPE) return no('too many steps');
  if (!unlockedTypes(world).some((type) => type.id === recipe.type)) return no('locked');
  const needed = ingredientsOf(recipe.moves);
  const reach = withinReach(world).map((def) => def.id);
  if (!holdsAll(reach, needed)) {
    const owned = [...shelfOf(world), ...ingredientsIn(world, cauldronOf(world))].map((def) => def.id);
    return no(holdsAll(owned, needed) ? 'in the pantry' : 'not on the shelf');
  }
  const inPot = ingredientsOf(recipeIn(world, cauldronOf(world)).moves);
  const capacity = capacityOf(world, withMuted(potCharms(world), recipe.muted));
  // A pot that has shrunk under its brew can still be emptied step by step.
  if (needed.length > Math.max(capacity, inPot.length - 1)) return no('full');

  const { mix, log } = pouredHere(world, recipe);
  const stumble = recipe.moves.at(log.length);
  const refused = stumble && makeMove(mix, stumble, world.content).refused;
  return refused ? no(refused) : null;
}

export function onRack(world: World, serial: Serial): Verdict {
  const potion = find(world, serial);
  return unless(potion !== undefined && rackOf(world).includes(potion), 'gone');
}
