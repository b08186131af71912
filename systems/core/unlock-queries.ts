/** What the panel has opened early, or switched off. */
import { each } from '#components/entities.ts';
import type { Part } from '#components/workbench/shapes.ts';
import type { RowOf, World } from '#components/world.ts';
import { dayOf, isMarket, seasonOn } from './queries.ts';

const PASTIMES: readonly Part[] = ['desk', 'hearth', 'cellar'];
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
  if (isMarket(world) && PASTIMES.includes(part)) return false;
  return dueDay <= seasonOn(world, dayOf(world)) || isUnlockedEarly(world, part);
}
