/** Reads about the shop as a whole, and where things stand. */
import type { NewsItem } from '#components/core.ts';
import type { Point } from '#components/core/layout.ts';
import { CAMPAIGN_DAYS, DAYS_PER_WEEK, type Phase } from '#components/core/time.ts';
import { each, has, only } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';

export const shopOf = (world: World): Entity => only(world, world.components.Shop);

export const dayOf = (world: World): number => world.components.Calendar.day[shopOf(world)];

export const phaseOf = (world: World): Phase => world.components.Calendar.phase[shopOf(world)];

export const tickOf = (world: World): number => world.components.Calendar.tick[shopOf(world)];

/** True in the one tick in which the night passes. */
export const isNewDay = (world: World): boolean => each(world, world.components.NewDay).length > 0;

export const isSandbox = (world: World): boolean => each(world, world.components.Sandbox).length > 0;

export const isPuzzle = (world: World): boolean =>
  isSandbox(world) && world.components.Sandbox.kind[shopOf(world)] === 'puzzle';

export const isMarket = (world: World): boolean => each(world, world.components.Market).length > 0;

/** The campaign's day whose goods and wishes this one has. A market week goes through the whole month's. */
export const seasonOn = (world: World, day: number): number =>
  isMarket(world) ? (day * CAMPAIGN_DAYS) / DAYS_PER_WEEK : day;

export const isOnStage = (world: World): boolean => each(world, world.components.Contest).length > 0;

export const isTuned = (world: World): boolean => each(world, world.components.Tuned).length > 0;

export function newsOf(world: World): readonly NewsItem[] {
  const { News } = world.components;
  return has(world, shopOf(world), News) ? News.items[shopOf(world)] : [];
}

export function positionOf(world: World, entity: Entity): Point {
  const { Position } = world.components;
  return { x: Position.x[entity], z: Position.z[entity] };
}
