/** Ingredients, the cauldron and the potions that come out of it. */
import * as z from 'zod/mini';
import { MAX_COUNT, SOURCES, STUFFS } from './data/effects.ts';
import type { BrewStep, LogEntry, Mix, Move } from './data/mix.ts';
import { derived, field, saved, unchecked } from './define.ts';

/** One use of an ingredient. Its owner says where it is: the shop (on the shelf), a cauldron or a crate. */
export const Ingredient = saved({ id: field.ingredientId });

const move: z.ZodMiniType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add'), ingredient: field.ingredientId }),
  z.object({ type: z.enum(['stir', 'stirWell', 'fire']) }),
]);

/** The recipe so far. The mix follows from it. */
export const Cauldron = saved({
  moves: z.array(move),
  /** Undone moves, the next to redo last. */
  undone: z.array(move),
});

export const Contents = derived({ mix: unchecked<Mix>(), log: unchecked<readonly LogEntry[]>() });

/** Put on a cauldron to act on it; the trigger system takes it off. */
export const BrewIntent = derived({ step: unchecked<BrewStep>() });

/** Owned by the shop while on the rack. */
export const Potion = saved({
  counts: z.record(z.enum(STUFFS), z.int().check(z.gte(0), z.lte(MAX_COUNT))),
  fired: field.flag,
  ingredientCount: field.count,
  lastSource: z.nullable(z.enum(SOURCES)),
});
