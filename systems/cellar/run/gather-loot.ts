/** Loot flies to a keeper who is near, and goes into the haul, which weighs them down. */
import { rowOf } from '#components/core/content.ts';
import { TICK_SECONDS, toTicks } from '#components/core/time.ts';
import { despawn, each, only } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { isStanding, terrainOf } from '#systems/cellar/fighter-queries.ts';
import { withFind } from '#systems/cellar/rules/loot.ts';
import { canWalk } from '#systems/cellar/rules/terrain.ts';
import { approach } from '#systems/cellar/rules/vectors.ts';
import { applyStatusIfAny, weighDown } from '#systems/cellar/stacks.ts';
import { CELLAR } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { moveTo } from './place.ts';

/** Long enough to see it spring out of its pot. */
const SETTLING_TICKS = toTicks(0.45);
/** Metres a second, and metres. */
const FLYING_SPEED = 9;
const GRASP = 0.6;

export function gatherLoot(world: World): void {
  const { Loot, Keeper } = world.components;
  const keeper = only(world, Keeper);
  const hands = positionOf(world, keeper);
  for (const loot of each(world, Loot)) {
    if (Loot.age[loot]++ < SETTLING_TICKS || !isStanding(world, keeper)) continue;
    const at = positionOf(world, loot);
    const gap = distance(at, hands);
    if (gap <= GRASP) take(world, keeper, loot);
    // Never across a pit, where it might be left hanging.
    else if (gap <= tuned(world, CELLAR.lootMagnet) && canWalk(terrainOf(world), at, hands, 0)) {
      moveTo(world, loot, approach(at, hands, FLYING_SPEED * TICK_SECONDS));
    }
  }
}

function take(world: World, keeper: Entity, loot: Entity): void {
  const { Loot, Run } = world.components;
  const { id, kind } = rowOf(world.content.loot, Loot.id[loot]);
  world.events.push({ type: 'lootTaken', loot: id, at: positionOf(world, loot) });
  despawn(world, loot);
  if (kind === 'status') {
    applyStatusIfAny(world, keeper, id);
    return;
  }
  const run = only(world, Run);
  Run.haul[run] = withFind(Run.haul[run], id);
  weighDown(world, keeper);
}
