/** What stands for a potion type, a twist or a charm in the pot: effects that wait from the start. */
import type { IngredientDef } from '#components/ingredients/rows.ts';

/** An essence is never sold, drawn or added, so these say nothing. */
const BASICS = {
  source: 'liquid',
  class: 'utility',
  base: [],
  produces: [],
  consumes: [],
  weight: 0,
  rarity: 'common',
  keeps: null,
} as const satisfies Partial<IngredientDef>;

export type Essence = Omit<IngredientDef, keyof typeof BASICS>;

export const asEssence = (own: Essence): IngredientDef => ({ ...BASICS, ...own });
