/** The rows of the sheet of potion types. */
import type { IngredientDef } from '#components/ingredients/rows.ts';

export interface PotionTypeDef {
  readonly id: string;
  readonly name: string;
  readonly day: number;
  /** The base pay. */
  readonly price: number;
  readonly bottle: string;
  /** Stands for the type in the cauldron: its effects wait from the start, though it never joins the ingredients. */
  readonly essence: IngredientDef;
  readonly text: string;
}
