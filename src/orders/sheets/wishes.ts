/** The columns of the wish sheet. */
import { MOST_EASE, USUAL_EASE, type WishDef } from '#components/orders/rows.ts';
import { emptyMeans, identifier, someText, upTo, wholeFrom, yesOrNo } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { parseCondition } from '#systems/effects/rules/index.ts';

export const WISHES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    condition: required(emptyMeans(null, parseCondition)),
    day: optional(wholeFrom(1), '1'),
    hard: optional(yesOrNo),
    ease: optional(emptyMeans(USUAL_EASE, upTo(MOST_EASE, wholeFrom(0)))),
    bonus: optional(wholeFrom(0), '0'),
    line: required(someText),
  },
  build: (cells): WishDef => cells,
});
