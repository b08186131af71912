/** What the tuning panel has done to a game. */
import * as z from 'zod/mini';
import { derived, field, saved } from './define.ts';

/** On the shop once the workbench has changed the game. It never comes off, and marks the save as tuned. */
export const Tuned = saved(
  { on: ['Shop'] },
  {
    /** Parts of the game that were opened before their day. */
    unlocked: z.array(field.text),
    /** Names of the systems that are switched off. */
    stopped: z.array(field.text),
  },
);

/** On the shop for the tick in which a component was edited by hand, so that what follows from it is rebuilt. */
export const Edited = derived({});
