/** The novice follows the one-move preview, restocks, hires the forager, and buys the cheapest upgrade. */
import type { Command } from '#components/data/commands.ts';
import type { Entity, World } from '#components/world.ts';
import { problemOf } from '#queries/advice.ts';
import { cauldronOf, mixOf, recipeIn } from '#queries/brewing.ts';
import { holdsAll } from '#rules/multiset.ts';
import { ingredientsOf } from '#rules/recipe.ts';
import { runningErrands } from './cellar/errands.ts';
import { greedyMoves, greedyOpening } from './greedy-recipe.ts';
import { botWith, type Style } from './shopkeeping.ts';
import { firstLegal, restocking, savingFor, upgradesWithinReach } from './shopping.ts';
import { haveHearthArranged } from './tending.ts';

/** It orders crates until it will wake to this many ingredients. */
const WELL_STOCKED = 28;
const GLUM_MOOD = 50;

function workOn(world: World, customer: Entity): Command | null {
  const problem = problemOf(world, customer);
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
