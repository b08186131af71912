/** Stepping on the lift starts it. On the way down, the next floor is made. */
import { floorChangesAt, LIFT_RADIUS } from '#components/cellar/floor-plan.ts';
import { CELLAR_STATUSES } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import { TICK_SECONDS } from '#components/core/time.ts';
import { despawn, detach, each, has, only, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnFloor } from '#prefabs/floor.ts';
import { placeAt } from '#prefabs/places.ts';
import { charmsInCasket } from '#systems/cellar/casket-queries.ts';
import { endRun } from '#systems/cellar/end-run.ts';
import { isStanding } from '#systems/cellar/fighter-queries.ts';
import { floorOf, isLiftLocked, recordOf } from '#systems/cellar/queries.ts';
import { noteInRecord } from '#systems/cellar/record.ts';
import { startRide } from '#systems/cellar/ride.ts';
import { floorSeed, planFloor } from '#systems/cellar/rules/generate/plan-floor.ts';
import { approach, ZERO } from '#systems/cellar/rules/vectors.ts';
import { CELLAR } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { diceFor, distance } from '#systems/core/rules/index.ts';
import { applyStatus, rebuildStats } from '#systems/statuses/index.ts';
import { moveTo } from './place.ts';

/** Metres a second at which the keeper steps to the middle of the platform. */
const BOARDING_SPEED = 4;

/** Rolling across it does not count. Below the last floor there is nothing, so there it goes up. */
export function boardLift(world: World): void {
  const { Floor, Keeper, Roll } = world.components;
  const [floor, keeper] = [only(world, Floor), only(world, Keeper)];
  const isOnIt = distance(positionOf(world, keeper), Floor.lift[floor]) <= LIFT_RADIUS;
  if (!isOnIt || isLiftLocked(world) || !isStanding(world, keeper) || has(world, keeper, Roll)) return;
  const next = Floor.depth[floor] + 1;
  startRide(world, world.content.depths.has(String(next)) ? next : 0);
}

export function rideLift(world: World): void {
  const { Ride, Keeper } = world.components;
  for (const run of each(world, Ride)) {
    Ride.ticks[run]++;
    const { direction, to, ticks, length } = read(Ride, run);
    const keeper = only(world, Keeper);
    holdOnPlatform(world, keeper);
    if (direction === 'down' && ticks === floorChangesAt(length)) changeFloor(world, run, keeper, to);
    if (ticks < length) continue;
    detach(world, run, Ride);
    if (direction === 'up') endRun(world, false);
    else world.events.push({ type: 'liftArrived', depth: to });
  }
}

function holdOnPlatform(world: World, keeper: Entity): void {
  const { Floor, Body, Intent } = world.components;
  applyStatus(world, keeper, CELLAR_STATUSES.dodging);
  Body.velocity[keeper] = ZERO;
  Body.shove[keeper] = ZERO;
  Intent.act[keeper] = 'none';
  const floor = floorOf(world);
  if (floor === undefined) return;
  const at = positionOf(world, keeper);
  const { start, lift } = read(Floor, floor);
  const platform = distance(at, start) < distance(at, lift) ? start : lift;
  moveTo(world, keeper, approach(at, platform, BOARDING_SPEED * TICK_SECONDS));
}

function changeFloor(world: World, run: Entity, keeper: Entity, depth: number): void {
  const { Run, Floor, Keeper, Creature } = world.components;
  for (const floor of each(world, Floor)) despawn(world, floor);
  const plan = planFloor(diceFor(floorSeed(Run.seed[run], depth)), {
    def: rowOf(world.content.depths, String(depth)),
    content: world.content,
    potsWithLoot: tuned(world, CELLAR.potsWithLoot),
    lootInTheOpen: tuned(world, CELLAR.lootPerFloor),
    hasCasket: charmsInCasket(world, depth).length > 0,
  });
  spawnFloor(world, run, plan);
  for (const creature of each(world, Creature)) rebuildStats(world, creature);
  placeAt(world, keeper, plan.start);
  Keeper.ledge[keeper] = plan.start;
  Run.depth[run] = depth;
  noteInRecord(world, { deepest: Math.max(depth, recordOf(world).deepest) });
  world.events.push({ type: 'floorMade', depth });
}
