/** The rows of the ingredient sheet. */
import type { Content } from '#components/core/content.ts';
import type { IngredientShape } from '#components/core/looks.ts';
import type { Amount, Effect, Flavor, Source } from '#components/effects/language.ts';

export const INGREDIENT_CLASSES = ['flavor', 'potency', 'utility'] as const;

export const RARITIES = ['common', 'uncommon', 'rare'] as const;

export type Rarity = (typeof RARITIES)[number];

export interface IngredientDef {
  readonly id: string;
  readonly name: string;
  readonly source: Source;
  readonly class: (typeof INGREDIENT_CLASSES)[number];
  readonly base: readonly Amount[];
  readonly effects: readonly Effect[];
  readonly produces: readonly (Flavor | 'any')[];
  readonly consumes: readonly (Flavor | 'any' | 'potency')[];
  /** The first day on which it can arrive. */
  readonly day: number;
  /** How often the supplier draws it; 0 for never. */
  readonly weight: number;
  /** Sets its price as a single item, and how strong it may be. */
  readonly rarity: Rarity;
  /** Nights that it lasts outside the cold box; null for ever. */
  readonly keeps: number | null;
  /** For a generated model; the colours are #rrggbb. Empty cells are left undefined, and so out of the content's hash. */
  readonly shape?: IngredientShape;
  readonly colour?: string;
  readonly accent?: string;
  /** Where it stands for a charm in the pot, that charm's hook, counted from 0. */
  readonly hook?: number;
  readonly text: string;
}

/** The supplier never sends such an ingredient, so no order may count on getting more of it. */
export function isFromCellarOnly({ loot }: Content, { id, weight }: IngredientDef): boolean {
  return weight === 0 && loot.has(id);
}
