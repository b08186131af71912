/** Recipes as commands and saves spell them. */
import * as z from 'zod/mini';
import type { Move, Recipe } from '#components/effects/mix.ts';

export const moveSchema: z.ZodMiniType<Move> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add'), ingredient: z.string() }),
  z.object({ type: z.enum(['stir', 'stirWell', 'fire']) }),
  z.object({ type: z.literal('steep'), gain: z.int().check(z.gte(0)) }),
]);

export const recipeSchema: z.ZodMiniType<Recipe> = z.object({
  type: z.string(),
  moves: z.array(moveSchema),
  muted: z.optional(z.array(z.string())),
});
