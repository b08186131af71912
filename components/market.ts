/** A market week: seven days apart from the campaign, which can be lost. */
import * as z from 'zod/mini';
import { recipeSchema } from '#components/brewing/recipe.ts';
import { field, saved } from './define.ts';

export const MARKET_STATES = ['open', 'won', 'short of stars', 'outbrewed'] as const;

export const Market = saved(
  { on: ['Shop'] },
  {
    /** A kit's id, which may outlive its row. */
    kit: field.text,
    step: z.int().check(z.gte(1)),
    /** It rises each evening, in place of the one that renown would earn. */
    rank: z.int().check(z.gte(1)),
    state: z.enum(MARKET_STATES),
    /** The strongest potion so far. */
    best: z.nullable(z.object({ potency: field.count, day: field.count, recipe: recipeSchema })),
  },
);

/** On a shop whose every pot is under a twist, off the stage too: on some market days, and in a puzzle. */
export const ShopTwist = saved({ on: ['Shop'] }, { id: field.text });
