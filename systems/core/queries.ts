/** Reads about the shop as a whole. */
import type { NewsItem } from '#components/core.ts';
import type { Phase, Resource } from '#components/core/content.ts';
import { each, has, only } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { TUNING, type TuningKey } from '#systems/tuning.ts';

export const shopOf = (world: World): Entity => only(world, world.components.Shop);

export const dayOf = (world: World): number => world.components.Calendar.day[shopOf(world)];

export const phaseOf = (world: World): Phase => world.components.Calendar.phase[shopOf(world)];

export const tickOf = (world: World): number => world.components.Calendar.tick[shopOf(world)];

/** True in the one tick in which the night passes. */
export const isNewDay = (world: World): boolean => each(world, world.components.NewDay).length > 0;

export function tuned(world: World, key: TuningKey): number {
  return world.components.Tuning.overrides[shopOf(world)][key] ?? TUNING[key].value;
}

export function balanceOf(world: World, holder: Entity, resource: Resource): number {
  return world.components.Stock.amounts[holder][resource] ?? 0;
}

export function isBuilt(world: World, id: string): boolean {
  const { Building } = world.components;
  return each(world, Building).some((building) => Building.id[building] === id);
}

export const isSandbox = (world: World): boolean => each(world, world.components.Sandbox).length > 0;

export const isTuned = (world: World): boolean => each(world, world.components.Tuned).length > 0;

export function newsOf(world: World): readonly NewsItem[] {
  const { News } = world.components;
  return has(world, shopOf(world), News) ? News.items[shopOf(world)] : [];
}
