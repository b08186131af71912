/** The columns of the rank and ending sheets. */
import { MAX_COUNT } from '#components/effects/language.ts';
import { RARITIES } from '#components/ingredients/rows.ts';
import type { EndingDef, RankDef } from '#components/renown/rows.ts';
import { anyText, emptyMeans, identifier, oneOf, someText, upTo, wholeFrom } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';

export const RANKS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    renown: required(wholeFrom(0)),
    second: required(upTo(MAX_COUNT, wholeFrom(1))),
    third: required(upTo(MAX_COUNT, wholeFrom(1))),
    fame: optional(wholeFrom(1), '1'),
    pay: optional(wholeFrom(1), '100'),
    goods: optional(oneOf(RARITIES), 'rare'),
    finery: optional(wholeFrom(1), '100'),
    'hook day': optional(emptyMeans(null, wholeFrom(1))),
    text: optional(anyText),
  },
  distinct: ['name', 'renown'],
  build({ 'hook day': hookDay, ...cells }, complain): RankDef {
    if (cells.third <= cells.second) complain('third', 'The third mark must be above the second.');
    return { ...cells, hookDay };
  },
});

const least = () => optional(emptyMeans(0, wholeFrom(0)));

export const ENDINGS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    title: required(someText),
    grandeur: required(wholeFrom(0)),
    rank: least(),
    wins: least(),
    friends: least(),
    text: required(someText),
  },
  distinct: ['grandeur'],
  build: (cells): EndingDef => cells,
});
