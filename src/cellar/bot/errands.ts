/** What the bots do about the cellar from upstairs. */
import { SPELL_SLOTS } from '#components/cellar/controls.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { buying, fromSupplier } from '#src/bots/shopping.ts';
import { rackOf } from '#systems/brewing/index.ts';
import { daysUntilCaskets, isForaged, openErrands, recordOf } from '#systems/cellar/index.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

/** The forager is a treat for a purse this full. */
const PURSE_FOR_FORAGER = 250;

/** Hands over what errands ask for, and hires the forager while any lacks what she can find. */
export function runningErrands(world: World): Command[] {
  const errands = openErrands(world).map(({ id }): Command => ({ type: 'finishErrand', id }));
  const isOfUse = openErrands(world).some(({ ingredient }) => isForaged(world, ingredient));
  const isHiring = isOfUse && balanceOf(world, shopOf(world), 'coins') >= PURSE_FOR_FORAGER;
  return [...errands, ...(isHiring ? buying(world, fromSupplier(world, 'forage')) : [])];
}

export function descending(world: World): Command {
  const potions = rackOf(world).slice(0, SPELL_SLOTS);
  return { type: 'descend', potions: potions.map((potion) => serialOf(world, potion)), isGentle: false };
}

/** Once a week, and only while there is a casket to fetch. */
export function weeklyTrip(world: World): Command[] {
  const { runs, lastRunDay } = recordOf(world);
  const isDue = runs === 0 || dayOf(world) - lastRunDay >= DAYS_PER_WEEK;
  return isDue && daysUntilCaskets(world) === 0 ? [descending(world)] : [];
}
