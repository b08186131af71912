/** What the sheet says, or leaves to be guessed, about the look of an ingredient that has no model. */
import { type IngredientShape, NAMED_COLOURS } from '#components/core/looks.ts';
import type { Source } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { INGREDIENTS } from '#render/ingredients/shelf.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';

export interface Design {
  readonly shape: IngredientShape;
  readonly colour: string;
  readonly accent: string;
}

const SHAPE_OF_SOURCE: Readonly<Record<Source, IngredientShape>> = {
  plant: 'sprig',
  animal: 'feather',
  mineral: 'crystal',
  liquid: 'flask',
  fungus: 'mushroom',
};

/** The colour of what it brings most of, or else of what it works on. */
function flavorColour({ base, produces, consumes }: IngredientDef): string {
  const richestFirst = base.toSorted((first, second) => second.count - first.count).map(({ stuff }) => stuff);
  const colours: Partial<Record<string, string>> = STUFF_COLOURS;
  return (
    [...richestFirst, ...produces, ...consumes].map((stuff) => colours[stuff]).find(Boolean) ?? STUFF_COLOURS.potency
  );
}

/** null for an ingredient with a model of its own, unless its row names a shape. */
export function designOf(def: IngredientDef): Design | null {
  if (def.shape === undefined && Object.hasOwn(INGREDIENTS, def.id)) return null;
  return {
    shape: def.shape ?? SHAPE_OF_SOURCE[def.source],
    colour: def.colour ?? flavorColour(def),
    accent: def.accent ?? (def.rarity === 'common' ? NAMED_COLOURS.cream : NAMED_COLOURS.gold),
  };
}

export const designKey = ({ shape, colour, accent }: Design): string => `${shape} ${colour} ${accent}`;
