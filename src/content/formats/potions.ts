/** The columns of the potion type sheet. */
import type { IngredientDef, PotionTypeDef } from '#components/data/content.ts';
import { parseEffects } from '#rules/effects/parse.ts';
import { anyText, identifier, someText, wholeFrom } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';

/** An essence is never sold, drawn or added, so these say nothing. */
const ESSENCE_BASICS = {
  source: 'liquid',
  class: 'utility',
  base: [],
  produces: [],
  consumes: [],
  weight: 0,
  rarity: 'common',
  keeps: null,
} as const satisfies Partial<IngredientDef>;

export const POTIONS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    day: optional(wholeFrom(1), '1'),
    price: required(wholeFrom(0)),
    bottle: required(identifier),
    effects: required(parseEffects),
    text: optional(anyText),
  },
  distinct: ['name'],
  build({ effects, ...cells }, complain): PotionTypeDef {
    if (effects.some(({ trigger }) => trigger === 'add')) {
      complain('effects', 'A potion type is never added to the pot, so an "add" effect would never run.');
    }
    if (effects.some(({ trigger, lasting }) => trigger === 'stir' && !lasting)) {
      complain('effects', 'The first ingredient would wash this "stir" effect away. Make it lasting.');
    }
    const { id, name, day, text } = cells;
    return { ...cells, essence: { ...ESSENCE_BASICS, id, name, day, text, effects } };
  },
});
