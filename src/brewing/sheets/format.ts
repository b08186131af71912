/** The columns of the potion type sheet. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import { anyText, identifier, someText, wholeFrom } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { parseEffects } from '#systems/effects/rules/index.ts';
import { essenceOf } from './essence.ts';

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
    const { id, name, day, text } = cells;
    const complainOfEffects = (message: string) => complain('effects', message);
    return { ...cells, essence: essenceOf({ id, name, day, text, effects }, 'A potion type', complainOfEffects) };
  },
});
