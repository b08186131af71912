/** The bots that can be chosen by name. Any can take over a game at any point, even below. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { delve } from '#src/cellar/bot/delving.ts';
import { byGreed, byTinkering, fewestCards } from './brewers.ts';
import { expert, expertStyle } from './expert.ts';
import { NOVICE_STYLE } from './novice.ts';
import { botWith } from './shopkeeping.ts';

export const BOTS = {
  // Its way out of the cellar is added here, because the title screen loads the novice itself.
  novice: botWith({ ...NOVICE_STYLE, below: (world) => delve(world, 0) }),
  expert,
  shortest: botWith(expertStyle({ brewer: fewestCards })),
  greedy: botWith(expertStyle({ brewer: byGreed })),
  thrifty: botWith(expertStyle({ lastCrateDay: DAYS_PER_WEEK })),
  tinkerer: botWith(expertStyle({ brewer: byTinkering })),
};
