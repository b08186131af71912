/** The novice follows the one-move preview, restocks, hires the forager, and buys the cheapest upgrade. */
import { MAX_COUNT } from '#components/effects/language.ts';
import type { Condition } from '#components/effects/language.ts';
import type { Move } from '#components/effects/mix.ts';
import type { Problem } from '#components/orders/shapes.ts';
import { narrowedTo, withoutCharms } from '#systems/orders/rules/index.ts';
import type { Entity, World } from '#components/world.ts';
import { runningErrands } from '#src/cellar/bot/errands.ts';
import { draftAtAGlance } from '#src/charms/bot/first-glance.ts';
import { haveHearthArranged } from '#src/hearth/bot.ts';
import { cauldronOf, mixOf, mutedIn, recipeIn } from '#systems/brewing/index.ts';
import { ingredientsOf, mutedAmong, recipeMuting } from '#systems/brewing/rules/index.ts';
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

/** Where the charms get in its way, it mutes them all. */
function workOn(world: World, customer: Entity, way?: Condition | null): Command | null {
  const posed = narrowedTo(problemOf(world, customer), way);
  const tries = posed.charms?.length ? [posed, withoutCharms(posed, world.content)] : [posed];
  return tries.reduce<Command | null>((command, problem) => command ?? workUnder(world, problem), null);
}

function workUnder(world: World, problem: Problem): Command | null {
  const muted = mutedAmong(problem.charms ?? []);
  const pouring = (moves: readonly Move[] | null) =>
    moves && firstLegal(world, { type: 'pour', recipe: recipeMuting({ type: problem.type, moves }, muted) });
  if (isOnStage(world)) return pouring(strongestByGreed(problem, world.content, MAX_COUNT));
  const cauldron = cauldronOf(world);
  const { type, moves } = recipeIn(world, cauldron);
  const isUnderWay = moves.length > 0 && type === problem.type && holdsAll(problem.hand, ingredientsOf(moves));
  const isAsMuted = mutedIn(world, cauldron).length === muted.length;
  const next = isUnderWay && isAsMuted ? greedyMoves(mixOf(world, cauldron), problem, world.content)?.at(0) : undefined;
  if (next) return next.type === 'add' ? next : { type: next.type === 'fire' ? 'fire' : 'stir' };
  return pouring(greedyOpening(problem, world.content));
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

export const NOVICE_STYLE: Style = {
  workOn,
  draft: draftAtAGlance,
  tend: haveHearthArranged,
  evening,
  teaBelowMood: GLUM_MOOD,
};
export const novice = botWith(NOVICE_STYLE);
