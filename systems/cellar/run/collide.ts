/** Keeps fighters out of each other and out of solid things. A pot gives way to all but a walking keeper. */
import type { Point } from '#components/core/layout.ts';
import { each, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import {
  attackOf,
  discOf,
  isStriking,
  POT_RADIUS,
  standingFighters,
  terrainOf,
} from '#systems/cellar/fighter-queries.ts';
import { shatter } from '#systems/cellar/harm.ts';
import { slide } from '#systems/cellar/rules/terrain.ts';
import { headingTo, isZero, plus, times } from '#systems/cellar/rules/vectors.ts';
import { positionOf } from '#systems/core/index.ts';
import { moveTo } from './place.ts';

const SHRINE_RADIUS = 0.5;
/** A shrine has its back to the north wall. It pushes from there, so that nobody is wedged between the two. */
const BEHIND_A_SHRINE: Point = { x: 0, z: -1 };
/** A roll breaks pots this much farther out, so that it clears a whole huddle. */
const ROLL_SWEEP = 0.35;
const EAST: Point = { x: 1, z: 0 };

function overlapOf(world: World, first: Entity, second: Entity, reach: number): number {
  const { Position } = world.components;
  const [across, along] = [Position.x[first] - Position.x[second], Position.z[first] - Position.z[second]];
  return reach - Math.sqrt(across * across + along * along);
}

/** Jostling never tips anyone into a pit. */
function pushAway(world: World, fighter: Entity, heading: Point, metres: number): void {
  const { Body } = world.components;
  const { radius, ...from } = discOf(world, fighter);
  moveTo(world, fighter, slide(terrainOf(world), from, times(heading, metres), radius, !Body.flies[fighter]));
}

const headingFrom = (world: World, from: Entity, to: Entity) =>
  headingTo(positionOf(world, from), positionOf(world, to), EAST);

function slipsThrough(world: World, fighter: Entity): boolean {
  const isThrusting = isStriking(world, fighter) && attackOf(world, fighter)?.shape === 'line';
  return isThrusting || has(world, fighter, world.components.Roll);
}

export function jostle(world: World): void {
  const { Body, Shrine } = world.components;
  const fighters = standingFighters(world);
  const solid = fighters.filter((fighter) => !slipsThrough(world, fighter));
  for (const [index, first] of solid.entries()) {
    for (const second of solid.slice(index + 1)) {
      const overlap = overlapOf(world, first, second, Body.radius[first] + Body.radius[second]);
      if (overlap <= 0) continue;
      const apart = headingFrom(world, second, first);
      const share = Body.mass[second] / (Body.mass[first] + Body.mass[second]);
      pushAway(world, first, apart, overlap * share);
      pushAway(world, second, apart, -overlap * (1 - share));
    }
  }
  for (const shrine of each(world, Shrine)) {
    for (const fighter of fighters) {
      const overlap = overlapOf(world, fighter, shrine, Body.radius[fighter] + SHRINE_RADIUS);
      if (overlap <= 0) continue;
      const behind = plus(positionOf(world, shrine), BEHIND_A_SHRINE);
      pushAway(world, fighter, headingTo(behind, positionOf(world, fighter), EAST), overlap);
    }
  }
}

export function bumpPots(world: World): void {
  const { Body, Pot, Roll, Keeper } = world.components;
  for (const fighter of standingFighters(world)) {
    const isThrown = !isZero(Body.shove[fighter]);
    if (!isThrown && (Body.flies[fighter] || isZero(Body.velocity[fighter]))) continue;
    const isRolling = has(world, fighter, Roll);
    const breaks = isRolling || isThrown || !has(world, fighter, Keeper);
    const reach = Body.radius[fighter] + POT_RADIUS + (isRolling ? ROLL_SWEEP : 0);
    for (const pot of each(world, Pot)) {
      const overlap = overlapOf(world, fighter, pot, reach);
      if (overlap <= 0) continue;
      if (breaks) shatter(world, pot, positionOf(world, fighter));
      else pushAway(world, fighter, headingFrom(world, pot, fighter), overlap);
    }
  }
}
