/** Moves every fighter by their Intent, their roll or lunge, and the shove that they were given. */
import { CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import type { Point } from '#components/core/layout.ts';
import { TICK_SECONDS } from '#components/core/time.ts';
import { each, has } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import {
  attackOf,
  isHelpless,
  isStanding,
  isStriking,
  mindsPits,
  speedUnderLoad,
  terrainOf,
} from '#systems/cellar/fighter-queries.ts';
import { SHOVE_KEPT } from '#systems/cellar/harm.ts';
import { slide } from '#systems/cellar/rules/terrain.ts';
import { approach, isZero, lengthOf, plus, times, turnedToward, unit, ZERO } from '#systems/cellar/rules/vectors.ts';
import { FIGHTING } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { applyStatus, statOf } from '#systems/statuses/index.ts';
import { moveTo } from './place.ts';

/** The share of their speed that is left to someone who is winding up or recovering. */
const ATTACKING_PACE = 0.35;
/** Degrees a tick. */
const TURN = { running: 40, rolling: 5 };
/** Metres a second below which a shove is over. */
const LEAST_SHOVE = 0.3;

export function moveBodies(world: World): void {
  const { Body, Falling } = world.components;
  const terrain = terrainOf(world);
  for (const fighter of each(world, Body)) {
    if (has(world, fighter, Falling)) continue;
    Body.velocity[fighter] = nextVelocity(world, fighter);
    const move = times(plus(Body.velocity[fighter], Body.shove[fighter]), TICK_SECONDS);
    if (isZero(move)) continue;
    const from = positionOf(world, fighter);
    moveTo(world, fighter, slide(terrain, from, move, Body.radius[fighter], mindsPits(world, fighter)));
    const shove = times(Body.shove[fighter], SHOVE_KEPT);
    Body.shove[fighter] = lengthOf(shove) < LEAST_SHOVE ? ZERO : shove;
  }
}

function nextVelocity(world: World, fighter: Entity): Point {
  const { Body, Intent, Roll, Stagger, Attack } = world.components;
  if (has(world, fighter, Roll)) return rollVelocity(world, fighter);
  if (isStriking(world, fighter)) return lungeVelocity(world, fighter);
  if (!isStanding(world, fighter) || isHelpless(world, fighter) || has(world, fighter, Stagger)) return ZERO;

  const isAttacking = has(world, fighter, Attack);
  if (!isAttacking) turn(world, fighter, TURN.running);
  const speed = statOf(world, fighter, 'walkSpeed') * speedUnderLoad(world, fighter);
  const wanted = times(Intent.move[fighter], speed * (isAttacking ? ATTACKING_PACE : 1));
  // What is left of a roll or a lunge never carries past a run, so that both end where they seem to.
  const carried = approach(ZERO, Body.velocity[fighter], speed);
  return approach(carried, wanted, tuned(world, FIGHTING.acceleration) * TICK_SECONDS);
}

function turn(world: World, fighter: Entity, mostDegrees: number): void {
  const { Body, Intent } = world.components;
  if (isZero(Intent.move[fighter])) return;
  Body.facing[fighter] = turnedToward(Body.facing[fighter], unit(Intent.move[fighter]), mostDegrees);
}

function rollVelocity(world: World, fighter: Entity): Point {
  const { Body, Roll } = world.components;
  const isSafe = Roll.ticks[fighter] * FULL_PERCENT < Roll.length[fighter] * tuned(world, FIGHTING.rollSafeShare);
  if (isSafe) applyStatus(world, fighter, CELLAR_STATUSES.dodging);
  turn(world, fighter, TURN.rolling);
  return times(Body.facing[fighter], statOf(world, fighter, 'rollSpeed') * speedUnderLoad(world, fighter));
}

/** A swing stops at what it has hit; a thrust goes through. */
function lungeVelocity(world: World, fighter: Entity): Point {
  const { Body, Attack } = world.components;
  const def = attackOf(world, fighter);
  if (!def || (def.shape === 'arc' && Attack.struck[fighter].length > 0)) return ZERO;
  return times(Body.facing[fighter], def.lunge / (Attack.length[fighter] * TICK_SECONDS));
}
