/** Reads about stats and statuses. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, has, only } from '#components/entities.ts';
import type { StatusDef } from '#components/statuses/rows.ts';
import { FULL_PERCENT, type Stat } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';

export const statOf = (world: World, holder: Entity, stat: Stat): number => world.components.Stats.values[holder][stat];

/** What one of the shop's percent stats makes of a whole number. */
export function shareOf(world: World, stat: Stat, whole: number): number {
  return Math.round((whole * statOf(world, shopOf(world), stat)) / FULL_PERCENT);
}

export function statusTime(world: World): number {
  const { StatusClock } = world.components;
  return StatusClock.tick[only(world, StatusClock)];
}

/** null when timeless. */
export function ticksLeftOf(world: World, status: Entity): number | null {
  const until = world.components.Status.until[status];
  return until === null ? null : until - statusTime(world);
}

export function statusesOn(world: World, holder: Entity): readonly Entity[] {
  return childrenOf(world, holder, world.components.Status);
}

export function findStatus(world: World, holder: Entity, id: string): Entity | undefined {
  const { Status } = world.components;
  // The id first, which is cheaper. It may be left over on an entity that is now something else.
  return childrenOf(world, holder).find((child) => Status.id[child] === id && has(world, child, Status));
}

export function statusDef(world: World, status: Entity): StatusDef {
  return rowOf(world.content.statuses, world.components.Status.id[status]);
}

/** Vitality as a share of its maximum, 0 to 1. */
export function vitalityShare(world: World, holder: Entity): number {
  const most = statOf(world, holder, 'maxVitality');
  return most > 0 ? Math.min(1, world.components.Vitality.value[holder] / most) : 0;
}
