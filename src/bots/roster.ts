/** The bots that can be chosen by name. Any can take over a game at any point, even below. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { delve } from '#src/cellar/bot/delving.ts';
import { draftAtAGlance } from '#src/charms/bot/first-glance.ts';
import type { Side } from '#src/story/bot.ts';
import type { Bot } from './bot.ts';
import { byGreed, byTinkering, fewestCards } from './brewers.ts';
import { expertStyle, type Habits } from './expert.ts';
import { NOVICE_STYLE } from './novice.ts';
import { botWith } from './shopkeeping.ts';

/** How each of the expert's relatives differs from it. */
const RELATIVES = {
  shortest: { brewer: fewestCards },
  greedy: { brewer: byGreed },
  thrifty: { lastCrateDay: DAYS_PER_WEEK },
  tinkerer: { brewer: byTinkering },
  homebody: { hasPastimes: false },
} satisfies Record<string, Partial<Habits>>;

export type BotName = 'novice' | 'expert' | keyof typeof RELATIVES;

/** With a build's id, it drafts toward that build. */
export function botNamed(name: BotName, build?: string, side?: Side): Bot {
  if (name !== 'novice') return botWith(expertStyle({ ...(name !== 'expert' && RELATIVES[name]), build }), side);
  // Its way out of the cellar is added here, because the title screen loads the novice itself.
  return botWith(
    {
      ...NOVICE_STYLE,
      draft: (world) => draftAtAGlance(world, build),
      below: (world) => delve(world, 0),
    },
    side,
  );
}

const NAMES = ['novice', 'expert', ...Object.keys(RELATIVES)] as BotName[];

export const BOTS = Object.fromEntries(NAMES.map((name) => [name, botNamed(name)])) as Record<BotName, Bot>;
