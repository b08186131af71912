/** The columns of the story sheet: quests and festivals. */
import { MOST_EASE, STORY_KINDS, type StoryDef, USUAL_EASE } from '#components/orders/rows.ts';
import { emptyMeans, identifier, oneOf, someText, upTo, wholeFrom } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { parseCondition } from '#systems/effects/rules/index.ts';

export const STORIES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    kind: required(oneOf(STORY_KINDS)),
    customer: required(identifier),
    part: required(wholeFrom(1)),
    title: required(someText),
    after: idOrNone(),
    type: required(identifier),
    condition: required(emptyMeans(null, parseCondition)),
    ease: optional(emptyMeans(USUAL_EASE, upTo(MOST_EASE, wholeFrom(0)))),
    bonus: optional(wholeFrom(0), '0'),
    line: required(someText),
    ending: required(someText),
  },
  build: (cells): StoryDef => cells,
});
