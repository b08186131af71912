/** The novice follows the one-move preview, restocks, hires the forager, and buys the cheapest upgrade. */
import { MAX_COUNT } from '#components/effects/language.ts';
import type { Entity, World } from '#components/world.ts';
import { runningErrands } from '#src/cellar/bot/errands.ts';
import { haveHearthArranged } from '#src/hearth/bot.ts';
import { cauldronOf, mixOf, recipeIn } from '#systems/brewing/index.ts';
import { ingredientsOf } from '#systems/brewing/rules/index.ts';
import type { Command } from '#systems/commands.ts';
import { isOnStage } from '#systems/core/index.ts';
import { holdsAll } from '#systems/core/rules/index.ts';
import { problemOf } from '#systems/orders/index.ts';
import { greedyMoves, greedyOpening, strongestByGreed } from './greedy-recipe.ts';
import { botWith, type Style } from './shopkeeping.ts';
import { firstLegal, restocking, savingFor, upgradesWithinReach } from './shopping.ts';

/** It orders crates until it will wake to this many ingredients. */
const WELL_STOCKED = 28;
const GLUM_MOOD = 50;

function workOn(world: World, customer: Entity): Command | null {
  const problem = problemOf(world, customer);
  if (isOnStage(world)) {
    const moves = strongestByGreed(problem, world.content, MAX_COUNT);
    return moves && firstLegal(world, { type: 'pour', recipe: { type: problem.type, moves } });
  }
  const cauldron = cauldronOf(world);
  const { type, moves } = recipeIn(world, cauldron);
  const isUnderWay = moves.length > 0 && type === problem.type && holdsAll(problem.hand, ingredientsOf(moves));
  const next = isUnderWay ? greedyMoves(mixOf(world, cauldron), problem, world.content)?.at(0) : undefined;
  if (next) return next.type === 'add' ? next : { type: next.type === 'fire' ? 'fire' : 'stir' };

  const opening = greedyOpening(problem, world.content);
  return opening && firstLegal(world, { type: 'pour', recipe: { type: problem.type, moves: opening } });
}

function evening(world: World): Command | null {
  const cheapestUpgrade = upgradesWithinReach(world).at(0);
  return firstLegal(
    world,
    ...restocking(world, WELL_STOCKED),
    ...runningErrands(world),
    ...savingFor(world, cheapestUpgrade),
  );
}

export const NOVICE_STYLE: Style = { workOn, tend: haveHearthArranged, evening, teaBelowMood: GLUM_MOOD };
export const novice = botWith(NOVICE_STYLE);
