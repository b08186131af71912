/** The columns of an ingredient sheet. */
import { INGREDIENT_SHAPES } from '#components/core/looks.ts';
import { FLAVORS, SOURCES } from '#components/effects/language.ts';
import { INGREDIENT_CLASSES, type IngredientDef, RARITIES } from '#components/ingredients/rows.ts';
import {
  anyText,
  colour,
  decimalFrom,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  slugOf,
  someText,
  wholeFrom,
} from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { parseAmounts, parseEffects } from '#systems/effects/rules/index.ts';

const ACTION_WORDS = ['stir', 'fire', 'brew'];

export const INGREDIENTS_FORMAT = sheetFormat({
  columns: {
    id: optional(emptyMeans(null, identifier)),
    name: required(someText),
    source: optional(emptyMeans('plant', oneOf(SOURCES))),
    class: optional(emptyMeans('utility', oneOf(INGREDIENT_CLASSES))),
    base: required(parseAmounts),
    effects: required(parseEffects),
    produces: optional(listOf(oneOf([...FLAVORS, 'any']))),
    consumes: optional(listOf(oneOf([...FLAVORS, 'any', 'potency']))),
    day: optional(wholeFrom(1), '1'),
    weight: optional(decimalFrom(0), '1'),
    rarity: optional(emptyMeans('common', oneOf(RARITIES))),
    keeps: optional(emptyMeans(null, wholeFrom(1))),
    text: optional(anyText),
    shape: optional(emptyMeans(undefined, oneOf(INGREDIENT_SHAPES))),
    colour: optional(emptyMeans(undefined, colour)),
    accent: optional(emptyMeans(undefined, colour)),
  },
  distinct: ['name'],
  build(cells, complain): IngredientDef {
    if (ACTION_WORDS.includes(cells.name.toLowerCase())) {
      complain('name', `"${cells.name}" is an action in a recipe, so no ingredient can have that name.`);
    }
    return { ...cells, id: cells.id ?? slugOf(cells.name) };
  },
});
