/** Ownership, and the components of the shop as a whole, which is one entity. */
import * as z from 'zod/mini';
import { PHASES } from '#components/core/content.ts';
import { MAX_SHOP_NAME_LENGTH, MODES } from '#systems/commands.ts';
import { TUNING_KEYS } from '#systems/tuning.ts';
import { derived, field, saved } from './define.ts';

/** Makes an entity part of another, and gone with it. */
export const Owner = saved({ owner: field.entity });

export const Shop = saved({
  name: z.string().check(z.maxLength(MAX_SHOP_NAME_LENGTH)),
  mode: z.enum(MODES),
  /** The cat inspires once a day. */
  catPetted: field.flag,
  /** Ids of the one-time offers that are gone. */
  boughtOnce: z.array(field.text),
});

/** On the shop for the one tick in which the night passes. Each feature has a system that answers it. */
export const NewDay = derived({ day: field.count });

/** On the shop for the one tick in which it opens. */
export const Opening = derived({});

export const Calendar = saved({
  tick: field.count,
  day: z.int().check(z.gte(1)),
  phase: z.enum(PHASES),
  /** How much of the day's trade is done, 0 to 1. It follows customers, not the clock. */
  progress: z.number().check(z.gte(0), z.lte(1)),
});

export const RANDOM_STREAMS = ['visitors', 'orders', 'crates', 'regulars', 'singles'] as const;
export type RandomStream = (typeof RANDOM_STREAMS)[number];

const GENERATOR_WORDS = 4;

/** One stream a feature, so that a roll in one never shifts another. */
export const Dice = saved({
  seed: field.text,
  streams: z.record(z.enum(RANDOM_STREAMS), z.array(z.int32()).check(z.length(GENERATOR_WORDS))),
});

/** Only what differs from the table, so that a saved game follows later changes of the defaults. */
export const Tuning = saved({ overrides: z.partialRecord(z.enum(TUNING_KEYS), field.amount) });

/** On the shop once the workbench has changed the game. It never comes off, and marks the save as tuned. */
export const Tuned = saved({
  /** Parts of the game that were opened before their day. */
  unlocked: z.array(field.text),
  /** Names of the systems that are switched off. */
  stopped: z.array(field.text),
});

/** On the shop for the tick in which a component was edited by hand, so that what follows from it is rebuilt. */
export const Edited = derived({});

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
});
export type Tally = z.infer<typeof tally>;

export const Ledger = saved({ today: tally, allTime: tally });

export const Campaign = saved({
  /** The latest week whose festival order has been asked for. */
  festivalAsked: field.count,
  /** Weeks whose festival was served. */
  festivalsServed: z.array(field.count),
  endingSeen: field.flag,
  /** The latest wishes asked for, which rest a while. */
  recentWishes: z.array(field.text),
  /** Ids of what left the shelf last night, for the morning's note. */
  spoiled: z.array(field.text),
  overflowed: z.array(field.text),
});

const newsItem = z.discriminatedUnion('kind', [
  /** The end of a quest's part, a festival or an errand. */
  z.object({ kind: z.enum(['story', 'errand']), id: field.text }),
  /** What a trip to the cellar came to. The rewards are buildings' ids. */
  z.object({
    kind: z.literal('homecoming'),
    hasFainted: field.flag,
    depth: field.count,
    haul: field.finds,
    lost: field.finds,
    rewards: z.readonly(z.array(field.text)),
  }),
]);
export type NewsItem = z.infer<typeof newsItem>;

/** On the shop: what the player has earned and is yet to be told, the oldest first. Saved, so that a reload skips none. */
export const News = saved({ items: z.readonly(z.array(newsItem)) });

/** On the shop of a world that is only for trying things: bottling uses nothing up, and no day passes. */
export const Sandbox = saved({ kind: z.enum(['practice', 'puzzle', 'talisman']) });
