/** The bots that can be chosen by name. Either can take over a game at any point, even below. */
import { isDelving } from '#queries/cellar.ts';
import type { Bot } from './bot.ts';
import { delve } from './cellar/delving.ts';
import { expert } from './expert.ts';
import { novice } from './novice.ts';

export const BOTS = {
  // Here and not in the novice itself, which the title screen loads.
  novice: (world) => (isDelving(world) ? delve(world, 0) : novice(world)),
  expert,
} satisfies Record<string, Bot>;
