/** The builder of each shape that the ingredient sheet can name. */
import type { IngredientShape } from '#components/core/looks.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import type { Design } from './design.ts';
import { crystal, egg, feather, flask, powder } from './gathered.ts';
import { berries, flower, mushroom, sprig } from './growing.ts';
import { type Shades, shadesOf } from './shades.ts';

const SHAPES: Readonly<Record<IngredientShape, (kit: Kit, shades: Shades) => void>> = {
  sprig,
  flower,
  berries,
  mushroom,
  crystal,
  flask,
  powder,
  feather,
  egg,
};

export function builderOf({ shape, colour, accent }: Design): Builder {
  return (kit) => SHAPES[shape](kit, shadesOf(colour, accent));
}
