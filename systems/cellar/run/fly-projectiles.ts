/** Flies every projectile, whether a spell's, a creature's or a trap's, until it meets something. */
import { TILES } from '#components/cellar/floor-plan.ts';
import type { ProjectileDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { TICK_SECONDS } from '#components/core/time.ts';
import { despawn, each, has, serialOf } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { discOf, foesOf, terrainOf } from '#systems/cellar/fighter-queries.ts';
import { strike } from '#systems/cellar/harm.ts';
import { canSee, tileAt } from '#systems/cellar/rules/terrain.ts';
import { headingTo, minus, plus, times, turnedToward } from '#systems/cellar/rules/vectors.ts';
import { positionOf } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { moveTo } from './place.ts';

/** Metres between two looks for a target, so that a fast one skips nobody. */
const LONGEST_STEP = 0.4;

export function flyProjectiles(world: World): void {
  const { Projectile } = world.components;
  for (const projectile of each(world, Projectile)) {
    const def = rowOf(world.content.projectiles, Projectile.id[projectile]);
    if (def.homing > 0) home(world, projectile, def);
    const metres = def.speed * TICK_SECONDS;
    const steps = Math.ceil(metres / LONGEST_STEP);
    for (let step = 0; step < steps && has(world, projectile, Projectile); step++) {
      if (!flyOn(world, projectile, def, metres / steps)) end(world, projectile, def);
    }
  }
}

function home(world: World, projectile: Entity, { homing }: ProjectileDef): void {
  const { Projectile } = world.components;
  const at = positionOf(world, projectile);
  const [nearest] = foesOf(world, Projectile.side[projectile])
    .map((foe) => positionOf(world, foe))
    .filter((place) => distance(at, place) <= Projectile.metresLeft[projectile] && canSee(terrainOf(world), at, place))
    .sort((first, second) => distance(at, first) - distance(at, second));
  if (!nearest) return;
  const heading = Projectile.heading[projectile];
  Projectile.heading[projectile] = turnedToward(heading, headingTo(at, nearest, heading), homing * TICK_SECONDS);
}

/** Tells whether it is still in flight. It goes on through pots, and past whoever dodges. */
function flyOn(world: World, projectile: Entity, def: ProjectileDef, metres: number): boolean {
  const { Projectile } = world.components;
  const heading = Projectile.heading[projectile];
  const next = plus(positionOf(world, projectile), times(heading, metres));
  if (Projectile.metresLeft[projectile] < metres || tileAt(terrainOf(world), next) === TILES.wall) return false;
  Projectile.metresLeft[projectile] -= metres;
  moveTo(world, projectile, next);
  return !strikeWithin(world, projectile, def, def.radius, minus(next, heading)) || def.pierces;
}

function end(world: World, projectile: Entity, def: ProjectileDef): void {
  const at = positionOf(world, projectile);
  if (def.burst > 0) strikeWithin(world, projectile, def, def.burst, at);
  world.events.push({ type: 'projectileEnded', projectile: def.id, at });
  despawn(world, projectile);
}

/** Tells whether it landed on a fighter. */
function strikeWithin(world: World, projectile: Entity, def: ProjectileDef, radius: number, from: Point): boolean {
  const { Projectile, Pot, Body } = world.components;
  const at = positionOf(world, projectile);
  const damage = (def.damage * Projectile.power[projectile]) / FULL_PERCENT;
  let hasLanded = false;
  for (const target of [...each(world, Pot), ...foesOf(world, Projectile.side[projectile])]) {
    const [serial, disc] = [serialOf(world, target), discOf(world, target)];
    if (distance(at, disc) > radius + disc.radius || Projectile.struck[projectile].includes(serial)) continue;
    const isFighter = has(world, target, Body);
    if (isFighter) Projectile.struck[projectile] = [...Projectile.struck[projectile], serial];
    if (strike(world, target, { ...def, damage, from, twist: Projectile.status[projectile] })) hasLanded ||= isFighter;
  }
  return hasLanded;
}
