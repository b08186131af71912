/** Ownership, position, and the shop as a whole. */
import { MAX_SHOP_NAME_LENGTH, MODES } from '#components/core/limits.ts';
import { PHASES } from '#components/core/time.ts';
import { derived, field, saved, unchecked } from './define.ts';
import * as z from 'zod/mini';

/** Makes an entity part of another, and gone with it. */
export const Owner = saved({ on: 'anything' }, { owner: field.entity });

export const Shop = saved(
  {
    kind: 'one',
    ownedBy: ['nobody'],
    comesWith: ['Calendar', 'Dice', 'Tuning', 'Ledger', 'Arrivals', 'Stock', 'BaseStats', 'StatusClock', 'Campaign'],
  },
  {
    name: z.string().check(z.maxLength(MAX_SHOP_NAME_LENGTH)),
    mode: z.enum(MODES),
    /** The cat inspires once a day. */
    catPetted: field.flag,
    /** Ids of the one-time offers that are gone. */
    boughtOnce: z.array(field.text),
  },
);

/** On the shop for the one tick in which the night passes. Each feature has a system that answers it. */
export const NewDay = derived({ day: field.count });

/** On the shop for the one tick in which it opens. */
export const Opening = derived({});

/** On the shop for the one tick in which it closes. */
export const Closing = derived({});

/** Put on the shop to open or close it; `turnSign` takes it off. */
export const SignIntent = derived({ phase: unchecked<'open' | 'evening'>() });

export const Calendar = saved(
  { on: ['Shop'] },
  {
    tick: field.count,
    day: z.int().check(z.gte(1)),
    phase: z.enum(PHASES),
    /** How much of the day's trade is done, 0 to 1. It follows customers, not the clock. */
    progress: z.number().check(z.gte(0), z.lte(1)),
  },
);

export const RANDOM_STREAMS = ['visitors', 'orders', 'crates', 'regulars', 'singles'] as const;
export type RandomStream = (typeof RANDOM_STREAMS)[number];

const GENERATOR_WORDS = 4;

/** One stream a feature, so that a roll in one never shifts another. */
export const Dice = saved(
  { on: ['Shop'] },
  {
    seed: field.text,
    streams: z.record(z.enum(RANDOM_STREAMS), z.array(z.int32()).check(z.length(GENERATOR_WORDS))),
  },
);

/** Only what differs from the tuning tables, so that a saved game follows later changes of the defaults. */
export const Tuning = saved({ on: ['Shop'] }, { overrides: z.record(field.text, field.amount) });

const tally = z.object({
  sales: field.count,
  tips: field.count,
  /** Coins that effects earned. */
  found: field.count,
  spent: field.count,
  brewed: field.count,
  served: field.count,
  declined: field.count,
  failed: field.count,
  stars: field.count,
  renown: field.count,
});
export type Tally = z.infer<typeof tally>;

export const Ledger = saved({ on: ['Shop'] }, { today: tally, allTime: tally });

export const Campaign = saved(
  { on: ['Shop'] },
  {
    /** Weeks whose contest was entered, or, in a save from before there were contests, whose festival order was served. */
    festivalsServed: z.array(field.count),
    endingSeen: field.flag,
    /** The latest wishes asked for, which rest a while. */
    recentWishes: z.array(field.text),
    /** Ids of what left the shelf last night, for the morning's note. */
    spoiled: z.array(field.text),
    overflowed: z.array(field.text),
  },
);

/** On the shop once its ending has been shown. The id may outlive its row. */
export const Ending = saved({ on: ['Shop'] }, { id: field.text });

const newsItem = z.discriminatedUnion('kind', [
  /** The end of a quest's part or an errand, or a rank reached. */
  z.object({ kind: z.enum(['story', 'errand', 'rank']), id: field.text }),
  /** What a trip to the cellar came to. The rewards are buildings' ids. */
  z.object({
    kind: z.literal('homecoming'),
    hasFainted: field.flag,
    depth: field.count,
    haul: field.finds,
    lost: field.finds,
    rewards: z.readonly(z.array(field.text)),
    casket: z.optional(z.enum(['kept', 'lost'])),
  }),
]);
export type NewsItem = z.infer<typeof newsItem>;

/** On the shop: what the player has earned and is yet to be told, the oldest first. Saved, so that a reload skips none. */
export const News = saved({ on: ['Shop'] }, { items: z.readonly(z.array(newsItem)) });

/** On the shop of a world that is only for trying things: bottling uses nothing up, and no day passes. */
export const Sandbox = saved({ on: ['Shop'] }, { kind: z.enum(['practice', 'puzzle', 'talisman']) });

/** Metres. A customer has it only while in the shop. The previous tick's lets the renderer blend. */
export const Position = saved(
  { on: ['Customer', 'Building', 'Cloud', 'Underground'] },
  {
    x: field.metres,
    z: field.metres,
    previousX: field.metres,
    previousZ: field.metres,
  },
);
