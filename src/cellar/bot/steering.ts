/** How a bot holds the stick. */
import { type Act, FULL_TILT } from '#components/cellar/controls.ts';
import type { Point } from '#components/core/layout.ts';
import type { Entity, World } from '#components/world.ts';
import { terrainOf } from '#systems/cellar/index.ts';
import { canWalk, findPath, headingTo, nearestGround, restOfPath, ZERO } from '#systems/cellar/rules/index.ts';
import type { CommandOf } from '#systems/commands.ts';
import { positionOf } from '#systems/core/index.ts';

export type Control = CommandOf<'control'>;

/** Metres of ground that it wants on either side. */
export const CAUTION = 0.3;

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
const tilt = (share: number) => Math.round(share * FULL_TILT) + 0;

export function control(move: Point, act: Act = 'none', aim = ZERO, slot = 0): Control {
  return { type: 'control', moveX: tilt(move.x), moveZ: tilt(move.z), aimX: tilt(aim.x), aimZ: tilt(aim.z), act, slot };
}

export function wayTo(world: World, keeper: Entity, place: Point): Point {
  const [terrain, at] = [terrainOf(world), positionOf(world, keeper)];
  const goal = nearestGround(terrain, place);
  if (canWalk(terrain, at, goal, CAUTION)) return headingTo(at, goal);
  const [next = goal] = restOfPath(terrain, at, findPath(terrain, at, goal, false), CAUTION);
  return headingTo(at, next);
}
