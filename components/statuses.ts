/** Stats, and the statuses that change them. Any entity may have these. */
import * as z from 'zod/mini';
import { STATS, type StatValues } from '#components/statuses/stats.ts';
import { derived, field, saved, unchecked } from './define.ts';

export const BaseStats = saved(
  { on: ['Shop', 'Customer', 'Body'] },
  { values: z.partialRecord(z.enum(STATS), field.amount) },
);

/** Base stats with the live buffs applied. Only the status code writes it. */
export const Stats = derived({ values: unchecked<StatValues>() });

/** What harm takes from and healing gives to. For a customer it is their mood. */
export const Vitality = saved({ on: ['Customer', 'Body'] }, { value: field.amount });

/** One status, on an entity of its own that its holder owns. */
export const Status = saved(
  { kind: 'many', ownedBy: ['Shop', 'Customer', 'Keeper', 'Creature'] },
  {
    id: field.statusId,
    stacks: z.int().check(z.gte(1)),
    /** When it began by the `StatusClock`, which times its pulses. */
    since: field.count,
    /** When it ends, or null when timeless. */
    until: z.nullable(field.count),
    /** The aura that keeps it, if any. */
    keptBy: field.optionalEntity,
  },
);

/** How often statuses have ticked. They note times by it, so one that is only waiting is never written to. */
export const StatusClock = saved({ on: ['Shop'] }, { tick: field.count });

/** On a status: every how many ticks it has an update, or 0 while it has none, and when it next has anything to do. */
export const Turns = derived({ cadence: field.count, next: field.count });

/** Refreshes an aura on everyone who stands within its radius. It needs a Position. */
export const Zone = saved(
  { on: ['Building', 'Cloud'], comesWith: ['Position'] },
  {
    status: field.statusId,
    /** Metres. */
    radius: field.amount,
    /** null when it stays. */
    ticksLeft: z.nullable(field.count),
  },
);

/** A zone that is nothing else: smoke over a cauldron, or gas in the cellar. */
export const Cloud = saved({ kind: 'many', ownedBy: ['Cauldron', 'Floor'], comesWith: ['Zone'] }, {});
