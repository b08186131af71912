/** The columns of the sheets of kits and steps. */
import type { KitDef, Overrides, StepDef } from '#components/market/rows.ts';
import {
  anyText,
  type CellReader,
  decimal,
  emptyMeans,
  identifier,
  listOf,
  someText,
  upTo,
  wholeFrom,
} from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { closestWord, didYouMean, quoted } from '#systems/effects/rules/index.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';

const MOST_COPIES = 20;

const override: CellReader<[string, number]> = (text) => {
  const [name, number = ''] = text.split('=').map((part) => part.trim());
  const key = TUNING_KEYS.find((known) => known.toLowerCase() === name.toLowerCase());
  if (!key) throw new Unreadable(`No tunable is called ${quoted(name)}.${didYouMean(closestWord(name, TUNING_KEYS))}`);
  const value = decimal(number);
  const { min, max } = TUNING[key];
  if (value < min || value > max) throw new Unreadable(`${key} must be from ${min} to ${max}.`);
  return [key, value];
};

/** Only semicolons separate them, since a comma may be a decimal one. */
const overrides: CellReader<Overrides> = (text) => Object.fromEntries(listOf(override, /;/)(text));

/** "3 wormwood", or just "wormwood". */
const copies: CellReader<string[]> = (text) => {
  const [id, count = '1'] = text.split(' ').toReversed();
  return Array<string>(upTo(MOST_COPIES, wholeFrom(1))(count)).fill(identifier(id));
};

export const cardList: CellReader<string[]> = (text) => listOf(copies)(text).flat();

export const KITS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    wins: optional(emptyMeans(0, wholeFrom(0))),
    charms: optional(listOf(identifier)),
    ingredients: required(cardList),
    coins: optional(emptyMeans(0, wholeFrom(0))),
    tuning: optional(overrides),
    text: optional(anyText),
  },
  build: (cells): KitDef => cells,
});

export const STEPS_FORMAT = sheetFormat({
  columns: { id: required(identifier), name: required(someText), tuning: required(overrides), text: optional(anyText) },
  build: (cells): StepDef => cells,
});
