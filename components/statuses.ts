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
    /** null when timeless. */
    ticksLeft: z.nullable(field.count),
    /** Ticks since it was applied, which time its pulses. */
    age: field.count,
    /** The aura that keeps it, if any. */
    keptBy: field.optionalEntity,
  },
);

/** On a status: every how many ticks its update step has work to do, or 0 while it has none. */
export const Cadence = derived({ ticks: field.count });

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
