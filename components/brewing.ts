/** The cauldron, the potions that come out of it, and the book that remembers them. */
import * as z from 'zod/mini';
import { moveSchema, recipeSchema } from '#components/brewing/recipe.ts';
import { MAX_COUNT, SOURCES, STUFFS } from '#components/effects/language.ts';
import type { BrewStep, LogEntry, Mix } from '#components/effects/mix.ts';
import { derived, field, saved, unchecked } from './define.ts';

const moves = z.readonly(z.array(moveSchema));

/** The recipe so far. The mix follows from it. */
export const Cauldron = saved(
  { kind: 'many', ownedBy: ['nobody', 'Building'] },
  {
    type: field.potionTypeId,
    moves,
    /** Whether a brew left in it overnight grows stronger. */
    steeps: field.flag,
  },
);

const recipes = z.readonly(z.array(recipeSchema));

/** On a cauldron: what it has held since it was last bottled. The next recipe to undo to, or redo to, is last. */
export const PotHistory = saved({ on: ['Cauldron'] }, { past: recipes, future: recipes });

/** On the one cauldron that the keeper stands at. */
export const InUse = saved({ on: ['Cauldron'] }, {});

export const Contents = derived({ mix: unchecked<Mix>(), log: unchecked<readonly LogEntry[]>() });

/** Put on a cauldron to act on it; the trigger system takes it off. */
export const BrewIntent = derived({ step: unchecked<BrewStep>() });

/** On a potion, from `runTriggers` until `holdTips` has seen it. */
export const JustBottled = derived({});

/** Owned by the shop while on the rack. */
export const Potion = saved(
  { kind: 'many', ownedBy: ['Shop', 'Customer'] },
  {
    type: field.potionTypeId,
    counts: z.record(z.enum(STUFFS), z.int().check(z.gte(0), z.lte(MAX_COUNT))),
    fired: field.flag,
    ingredientCount: field.count,
    lastSource: z.nullable(z.enum(SOURCES)),
    isMatched: field.flag,
    moves,
    /** The ids of all that could have gone into it, to rate the brew against when it is sold. */
    shelf: z.array(field.text),
  },
);

/** What the keeper's book remembers. */
export const Book = saved(
  { kind: 'one', ownedBy: ['nobody'] },
  {
    /** Ids of the ingredients met so far. */
    met: z.array(field.text),
    /** Recipes that made a sale, the latest first. */
    recipes: z.array(recipeSchema),
  },
);

/** On each bottle of a brew that filled several, since only the first to be sold earns renown. */
export const Batch = saved(
  { on: ['Potion'] },
  {
    /** The same for all of them. */
    number: field.count,
    isRenowned: field.flag,
  },
);
