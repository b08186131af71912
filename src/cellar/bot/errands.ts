/** What the bots do about the cellar from upstairs. */
import { SPELL_SLOTS } from '#components/cellar/controls.ts';
import { serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { buying, fromSupplier } from '#src/bots/shopping.ts';
import { rackOf } from '#systems/brewing/index.ts';
import { openErrands } from '#systems/cellar/index.ts';
import type { Command } from '#systems/commands.ts';
import { shopOf } from '#systems/core/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

/** The forager is a treat for a purse this full. */
const PURSE_FOR_FORAGER = 250;

/** Hands over what errands ask for, and hires the forager while any is open. */
export function runningErrands(world: World): Command[] {
  const errands = openErrands(world).map(({ id }): Command => ({ type: 'finishErrand', id }));
  const isHiring = errands.length > 0 && balanceOf(world, shopOf(world), 'coins') >= PURSE_FOR_FORAGER;
  return [...errands, ...(isHiring ? buying(world, fromSupplier(world, 'forage')) : [])];
}

export function descending(world: World): Command {
  const potions = rackOf(world).slice(0, SPELL_SLOTS);
  return { type: 'descend', potions: potions.map((potion) => serialOf(world, potion)), isGentle: false };
}
