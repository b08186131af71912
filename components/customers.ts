/** Customers, their orders and their feet. */
import * as z from 'zod/mini';
import { SPOT_NAMES } from '#components/core/layout.ts';
import { BOND_REASONS, FULL_BOND } from '#components/orders/shapes.ts';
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
] as const;
export type CustomerState = (typeof CUSTOMER_STATES)[number];

const OUTCOMES = ['none', 'served', 'declined', 'failed', 'returning', 'settled'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const Customer = saved({
  id: field.customerId,
  state: z.enum(CUSTOMER_STATES),
  /** Ticks spent standing in this state. */
  ticksInState: field.count,
  /** The place that is theirs, whether or not they have reached it. */
  spot: z.nullable(z.enum(SPOT_NAMES)),
  /** How this visit ended. */
  outcome: z.enum(OUTCOMES),
});

/** On a customer, from the greeting on. */
export const Order = saved({
  type: field.potionTypeId,
  /** Ids of wishes, all of which must be met. */
  wishes: z.array(field.text),
  /** The id of the quest part or festival that it is, or empty. */
  story: field.text,
  potency: field.count,
  dueDay: field.count,
  accepted: field.flag,
  /** Ids of ingredients that are known to make it; empty for an order beyond the shelf. */
  recipe: z.array(field.text),
  /** The price of what the supplier sent so that it could be made. It comes off any pay above the quote. */
  advance: field.count,
  /** They will turn the finished potion down. */
  fickle: field.flag,
});

/** On a customer with an order: what their ticket has promised, which the pay then never falls short of. */
export const Quote = saved({
  /** Coins for a potion that just fits, as first shown. */
  least: field.count,
  /** The tip as it stood when a fitting potion was last bottled. */
  tipPercent: field.amount,
});

/** The shop's standing with one regular, from their first visit on. */
export const Regular = saved({
  id: field.customerId,
  bond: z.int().check(z.gte(0), z.lte(FULL_BOND)),
  /** Parts of their quest that are done. */
  questDone: field.count,
  /** What they last paid, until it is refunded. */
  lastPaid: field.count,
  /** The latest changes of the bond, the newest first. */
  changes: z.array(z.object({ day: field.count, amount: z.int(), reason: z.enum(BOND_REASONS) })),
});

export type Prompt = 'greeted' | 'accepted' | 'declined' | 'offered a potion';

/** What the keeper just did to a customer. Their state machine answers it in the same tick. */
export const Cue = derived({ prompt: unchecked<Prompt>(), potion: field.optionalEntity });

/** On a customer while they pay: the parts of the price. */
export const Bill = saved({
  base: field.count,
  forPotency: field.count,
  tip: field.count,
  bonus: z.int(),
  advance: field.count,
  total: field.count,
});

/** On the shop: who is still to come today. */
export const Arrivals = saved({
  walkInsLeft: field.count,
  ticksToNext: field.count,
  /** Today's visits that are over. */
  finished: field.count,
  /** Customer ids still to be dealt, so that all visit before any repeats. */
  deck: z.array(field.text),
});

/** Metres. A customer has it only while in the shop. The previous tick's lets the renderer blend. */
export const Position = saved({
  x: field.metres,
  z: field.metres,
  previousX: field.metres,
  previousZ: field.metres,
});

/** On whoever is walking; taken off on arrival. */
export const Route = saved({
  goal: field.point,
  /** Empty until a clear way is found. */
  waypoints: z.array(field.point),
  /** Ticks spent waiting for one. */
  blockedTicks: field.count,
});
