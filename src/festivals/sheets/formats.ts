/** The columns of the sheets of twists and briefs. */
import type { BriefDef, TwistDef } from '#components/festivals/rows.ts';
import { FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import { essenceOf } from '#src/brewing/sheets/essence.ts';
import { anyText, atLeastOne, emptyMeans, identifier, listOf, someText, upTo, wholeFrom } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { parseCondition, parseEffects } from '#systems/effects/rules/index.ts';

const MOST_PERCENT = 1000;

const week = upTo(FESTIVALS_IN_CAMPAIGN, wholeFrom(1));
const rival = () => optional(emptyMeans(100, upTo(MOST_PERCENT, wholeFrom(1))));

export const TWISTS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    weeks: required(atLeastOne(listOf(week, /[,; ]/))),
    rival: rival(),
    effects: required(atLeastOne(parseEffects)),
    text: optional(anyText),
  },
  distinct: ['name'],
  build({ effects, ...cells }, complain): TwistDef {
    const { id, name, text } = cells;
    const complainOfEffects = (message: string) => complain('effects', message);
    return { ...cells, essence: essenceOf({ id, name, day: 1, text, effects }, 'A twist', complainOfEffects) };
  },
});

export const BRIEFS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    week: required(week),
    title: required(someText),
    type: required(identifier),
    condition: required(emptyMeans(null, parseCondition)),
    rival: rival(),
    line: required(someText),
  },
  build: (cells): BriefDef => cells,
});
