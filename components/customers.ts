/** Customers: their state, their bill and their way across the floor. */
import * as z from 'zod/mini';
import { SPOT_NAMES } from '#components/core/layout.ts';
import { derived, field, saved, unchecked } from './define.ts';

const CUSTOMER_STATES = [
  'entering',
  'browsing',
  'queueing',
  /** At the counter, not yet greeted. */
  'ready',
  /** Greeted; the order awaits a yes or a no. */
  'ordering',
  /** Greeted, and asking for money back. */
  'complaining',
  'waiting',
  /** Has a potion that fits, and is paying. */
  'collecting',
  'reacting',
  'leaving',
  /** Outside until the order is due. */
  'away',
  /** On a festival's stage, and never in the shop. */
  'judging',
] as const;
export type CustomerState = (typeof CUSTOMER_STATES)[number];

const OUTCOMES = ['none', 'served', 'declined', 'failed', 'returning', 'settled'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const Customer = saved(
  { kind: 'many', ownedBy: ['nobody'], comesWith: ['BaseStats', 'Vitality', 'Stock'] },
  {
    id: field.customerId,
    state: z.enum(CUSTOMER_STATES),
    /** Ticks spent standing in this state. */
    ticksInState: field.count,
    /** The place that is theirs, whether or not they have reached it. */
    spot: z.nullable(z.enum(SPOT_NAMES)),
    /** How this visit ended. */
    outcome: z.enum(OUTCOMES),
  },
);

export type Prompt = 'greeted' | 'accepted' | 'declined' | 'offered a potion';

/** What the keeper just did to a customer. Their state machine answers it in the same tick. */
export const Cue = derived({ prompt: unchecked<Prompt>(), potion: field.optionalEntity });

/** On a customer while they pay: the parts of the price. */
export const Bill = saved(
  { on: ['Order'] },
  {
    base: field.count,
    forPotency: field.count,
    forStars: field.count,
    tip: field.count,
    bonus: z.int(),
    advance: field.count,
    total: field.count,
  },
);

/** On the shop: who is still to come today. */
export const Arrivals = saved(
  { on: ['Shop'] },
  {
    walkInsLeft: field.count,
    ticksToNext: field.count,
    /** Today's visits that are over. */
    finished: field.count,
    /** Customer ids still to be dealt, so that all visit before any repeats. */
    deck: z.array(field.text),
  },
);

/** On whoever is walking; taken off on arrival. */
export const Route = saved(
  { on: ['Customer'], comesWith: ['Position'] },
  {
    goal: field.point,
    /** Empty until a clear way is found. */
    waypoints: z.array(field.point),
    /** Ticks spent waiting for one. */
    blockedTicks: field.count,
  },
);
