/** Whoever is over a pit, and neither flying nor rolling, falls. A creature is gone; the keeper is back on the ledge. */
import { TILES } from '#components/cellar/floor-plan.ts';
import { CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import { TICK_SECONDS, toTicks } from '#components/core/time.ts';
import { attach, despawn, detach, each, has, only, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { placeAt } from '#prefabs/places.ts';
import { actorOf, standingFighters, terrainOf } from '#systems/cellar/fighter-queries.ts';
import { centreOf, tilesAround } from '#systems/cellar/rules/terrain.ts';
import { approach, ZERO } from '#systems/cellar/rules/vectors.ts';
import { applyStacks } from '#systems/cellar/stacks.ts';
import { CELLAR } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { moveTo } from './place.ts';

const FALL_TICKS = toTicks(0.9);
/** After climbing back the keeper stands a moment, so that a held key does not walk them straight in again. */
const SHAKEN_TICKS = toTicks(0.4);
/** Metres: how far over the edge one may lean, and how far from it a ledge is. */
const TOEHOLD = 0.12;
const LEDGE_MARGIN = 0.5;
/** Metres a second at which a fall drifts clear of the edge. */
const DRIFT = 2;

export function fallIntoPits(world: World): void {
  const { Body, Roll, Keeper, Falling, Guardian } = world.components;
  for (const faller of each(world, Falling)) fallOn(world, faller);

  const terrain = terrainOf(world);
  for (const fighter of standingFighters(world)) {
    const at = positionOf(world, fighter);
    if (has(world, fighter, Keeper) && !tilesAround(terrain, at, LEDGE_MARGIN).includes(TILES.pit)) {
      Keeper.ledge[fighter] = at;
    }
    if (Body.flies[fighter] || has(world, fighter, Roll) || has(world, fighter, Guardian)) continue;
    if (!tilesAround(terrain, at, TOEHOLD).includes(TILES.ground)) beginFall(world, fighter);
  }
}

function beginFall(world: World, fighter: Entity): void {
  const { Body, Attack, Stagger, Falling } = world.components;
  for (const state of [Attack, Stagger]) detach(world, fighter, state);
  Body.velocity[fighter] = ZERO;
  Body.shove[fighter] = ZERO;
  attach(world, fighter, Falling, { ticks: 0, length: FALL_TICKS });
  world.events.push({ type: 'fell', ...actorOf(world, fighter) });
}

function fallOn(world: World, faller: Entity): void {
  const { Falling, Keeper, Run } = world.components;
  const at = positionOf(world, faller);
  moveTo(world, faller, approach(at, centreOf(at), DRIFT * TICK_SECONDS));
  if (++Falling.ticks[faller] < Falling.length[faller]) return;
  if (has(world, faller, Keeper)) {
    climbBack(world, faller);
    return;
  }
  Run.defeated[only(world, Run)]++;
  despawn(world, faller);
}

function climbBack(world: World, keeper: Entity): void {
  const { Falling, Keeper, Stagger } = world.components;
  detach(world, keeper, Falling);
  placeAt(world, keeper, Keeper.ledge[keeper]);
  attach(world, keeper, Stagger, { ticks: 0, length: SHAKEN_TICKS });
  applyStacks(world, keeper, CELLAR_STATUSES.wound, tuned(world, CELLAR.fallDamage));
  world.events.push({ type: 'climbedBack', who: serialOf(world, keeper), at: Keeper.ledge[keeper] });
}
