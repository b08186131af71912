/** The bots that can be chosen by name. Either can take over a game at any point, even below. */
import { delve } from '#src/cellar/bot/delving.ts';
import { expert } from './expert.ts';
import { NOVICE_STYLE } from './novice.ts';
import { botWith } from './shopkeeping.ts';

export const BOTS = {
  // Its way out of the cellar is added here, because the title screen loads the novice itself.
  novice: botWith({ ...NOVICE_STYLE, below: (world) => delve(world, 0) }),
  expert,
};
