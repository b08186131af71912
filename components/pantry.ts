/** Which kinds of ingredient are in hand. The rest of the shelf is the pantry. */
import * as z from 'zod/mini';
import { field, saved } from './define.ts';

const ids = z.readonly(z.array(field.text));

/** `fillCounter` gives one to a shop that has none. Until then the whole shelf is in hand. */
export const Counter = saved(
  { on: ['Shop'] },
  {
    /** The most wanted first. Once the counter is locked, a kind that runs out keeps its place. */
    kinds: ids,
    /** What the player set out, the latest first, and put away. Both hold until the kind runs out. */
    picked: ids,
    putAway: ids,
    /** The day on which the kinds were last chosen afresh, and whether crates were then still to be unpacked. */
    chosenOn: field.count,
    awaitsCrates: field.flag,
    /** Whether the player has changed it since, after which nothing is chosen for them until the next morning. */
    isByHand: field.flag,
  },
);
