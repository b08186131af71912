/** Stepping on the lift starts it. On the way down, the next floor is made. */
import { endRun } from '#actions/cellar/end-run.ts';
import { noteInRecord } from '#actions/cellar/record.ts';
import { startRide } from '#actions/cellar/ride.ts';
import { rebuildStats } from '#actions/stats.ts';
import { applyStatus } from '#actions/status.ts';
import { floorChangesAt, LIFT_RADIUS } from '#components/data/cellar/floor-plan.ts';
import { CELLAR_STATUSES } from '#components/data/cellar/sheets.ts';
import { rowOf } from '#components/data/content.ts';
import { TICK_SECONDS } from '#components/data/time.ts';
import { despawn, detach, each, has, only, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnFloor } from '#prefabs/floor.ts';
import { placeAt } from '#prefabs/places.ts';
import { diceFor } from '#prefabs/shop.ts';
import { floorOf, isLiftLocked, recordOf } from '#queries/cellar.ts';
import { isStanding } from '#queries/fighters.ts';
import { positionOf } from '#queries/position.ts';
import { tuned } from '#queries/shop.ts';
import { floorSeed, planFloor } from '#rules/cellar/generate/plan-floor.ts';
import { approach, ZERO } from '#rules/cellar/vectors.ts';
import { distance } from '#rules/walking/floor.ts';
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
    potsWithLoot: tuned(world, 'potsWithLoot'),
    lootInTheOpen: tuned(world, 'lootPerFloor'),
  });
  spawnFloor(world, run, plan);
  for (const creature of each(world, Creature)) rebuildStats(world, creature);
  placeAt(world, keeper, plan.start);
  Keeper.ledge[keeper] = plan.start;
  Run.depth[run] = depth;
  noteInRecord(world, { deepest: Math.max(depth, recordOf(world).deepest) });
  world.events.push({ type: 'floorMade', depth });
}
