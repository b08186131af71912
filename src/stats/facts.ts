/** The typed events that play statistics are made of. None holds a name, a seed or a time of day. */
import * as z from 'zod/mini';

/** The guided first day, in order. */
export const MILESTONES = [
  'started',
  'unpacked',
  'opened',
  'greeted',
  'accepted',
  'added',
  'bottled',
  'sold',
  'closed',
  'slept',
] as const;
export type Milestone = (typeof MILESTONES)[number];

const ACTIVITIES = ['morning', 'waiting', 'ordering', 'brewing', 'evening', 'scene', 'contest', 'cellar'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const ORDER_OUTCOMES = ['served', 'declined', 'failed'] as const;

const LONGEST_ID = 80;
const count = z.int().check(z.gte(0));
const id = z.string().check(z.maxLength(LONGEST_ID));

const factSchema = z.discriminatedUnion('type', [
  /** A sitting began. `sinceFirst` is in calendar days since this device's first. */
  z.object({ type: z.literal('visit'), sinceFirst: count }),
  z.object({ type: z.literal('milestone'), milestone: z.enum(MILESTONES) }),
  /** Where a sitting was last left. */
  z.object({ type: z.literal('stop'), day: count, activity: z.enum(ACTIVITIES) }),
  z.object({
    type: z.literal('order'),
    outcome: z.enum(ORDER_OUTCOMES),
    potionType: id,
    wishes: z.array(id),
    story: id,
    undos: count,
    hints: count,
  }),
  z.object({ type: z.literal('brew'), ingredients: z.array(id) }),
  z.object({ type: z.literal('sale'), day: count, stars: count }),
  /** A draft of charms. */
  z.object({ type: z.literal('pick'), offered: z.array(id), taken: id }),
  /** The purse as the shop closes. */
  z.object({ type: z.literal('evening'), day: count, coins: count }),
]);

export type Fact = z.infer<typeof factSchema>;
export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

export const logSchema = z.object({
  /** Random. It only tells two exports from one device from the exports of two. */
  device: id,
  /** Each fact has a number that is never used again, so overlapping exports can be merged. */
  entries: z.array(z.object({ number: count, fact: factSchema })),
});

export type Log = z.infer<typeof logSchema>;

export function factsOf<Type extends Fact['type']>(log: Log, type: Type): FactOf<Type>[] {
  return log.entries.map(({ fact }) => fact).filter((fact): fact is FactOf<Type> => fact.type === type);
}

/** What an order has taken so far. */
export type Effort = Pick<FactOf<'order'>, 'undos' | 'hints'>;
