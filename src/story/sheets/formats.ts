/** The columns of the sheets of scenes and outcomes. */
import { type Need, type OutcomeDef, SCENE_TIMES, type SceneDef } from '#components/story/rows.ts';
import {
  anyText,
  type CellReader,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  someText,
  wholeFrom,
} from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { parseCondition } from '#systems/effects/rules/index.ts';

const need: CellReader<Need> = (text) => {
  const fact = text.replace(/^not /i, '');
  return { fact: identifier(fact), isKnown: fact === text };
};

export const SCENES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    title: required(someText),
    thread: idOrNone(),
    at: optional(emptyMeans(null, oneOf(SCENE_TIMES))),
    day: optional(emptyMeans(1, wholeFrom(1))),
    'last day': optional(emptyMeans(null, wholeFrom(1))),
    needs: optional(listOf(need)),
    piece: optional(emptyMeans(null, parseCondition)),
  },
  build: ({ 'last day': lastDay, ...cells }): SceneDef => ({ ...cells, lastDay }),
});

export const OUTCOMES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    of: required(identifier),
    condition: optional(emptyMeans(null, parseCondition)),
    label: optional(anyText),
    after: idOrNone(),
    customer: idOrNone(),
    charm: idOrNone(),
    keepsake: idOrNone(),
    wish: idOrNone(),
    greeting: optional(anyText),
    epilogue: optional(anyText),
  },
  build(cells, complain): OutcomeDef {
    const isPersonal = [cells.wish, cells.greeting, cells.epilogue].some(Boolean);
    if (isPersonal && cells.customer === '') complain('customer', 'Say whose wish, greeting or epilogue this is.');
    return cells;
  },
});
