/** Reads about what the panel has done to this game. */
import type { Resource } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { Part } from '#components/workbench/shapes.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';

const NONE: readonly string[] = [];

function listed(world: World, list: keyof RowOf<'Tuned'>): readonly string[] {
  const { Tuned } = world.components;
  const [shop] = each(world, Tuned);
  return shop === undefined ? NONE : Tuned[list][shop];
}

export const stoppedSystems = (world: World): readonly string[] => listed(world, 'stopped');

export const isUnlockedEarly = (world: World, part: Part): boolean => listed(world, 'unlocked').includes(part);

/** Whether something of this part, which is due on this day, is in play. */
export function hasOpened(world: World, part: Part, dueDay: number): boolean {
  return dueDay <= dayOf(world) || isUnlockedEarly(world, part);
}

/** Who keeps a resource: the shop, or else the first building that grows it. */
export function stockholderOf(world: World, resource: Resource): Entity | undefined {
  const { Building, Stock } = world.components;
  return [shopOf(world), ...each(world, Building, Stock)].find((holder) => resource in Stock.amounts[holder]);
}
