/** The columns of the charm and build sheets. */
import {
  AURA_HOLDERS,
  type BuildDef,
  CHARM_PLACES,
  type CharmDef,
  COPIED_HOOKS,
  type Copying,
} from '#components/charms/rows.ts';
import { ICON_SOURCES, type IconName } from '#components/core/icons.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import { TRIGGERS } from '#components/effects/language.ts';
import { RARITIES } from '#components/ingredients/rows.ts';
import { essenceOf } from '#src/brewing/sheets/essence.ts';
import {
  anyText,
  type CellReader,
  colour,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  someText,
  upTo,
  wholeFrom,
  yesOrNo,
} from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { type Complain, idOrNone, optional, required, sheetFormat, tryCell } from '#src/content/format.ts';
import { difficulty } from '#src/desk/sheets/format.ts';
import { withAmount } from '#systems/brewing/rules/index.ts';
import { parseCondition, parseEffects, quoted } from '#systems/effects/rules/index.ts';

const MOST_CAPACITY = 2;

const icon = required(oneOf(Object.keys(ICON_SOURCES) as IconName[]));

/** "left", or "left brew as fire". A copied stir effect would be washed away unless it was lasting already. */
const copying: CellReader<Copying> = (text) => {
  const words = text.split(/\s+/);
  const hook = oneOf(COPIED_HOOKS)(words[0]);
  if (words.length === 1) return { hook, retrigger: null };
  if (words.length !== 4 || words[2].toLowerCase() !== 'as') {
    throw new Unreadable(`Expected something like "left" or "left brew as fire", but found ${quoted(text)}.`);
  }
  const waiting = TRIGGERS.filter((trigger) => trigger !== 'add');
  const lasting = waiting.filter((trigger) => trigger !== 'stir');
  return { hook, retrigger: { from: oneOf(waiting)(words[1]), to: oneOf(lasting)(words[3]) } };
};

/** Every N gives the same faults, as long as it is above 0. */
function areEffectsReadable(id: string, effects: string, amount: number, complain: Complain): boolean {
  const report = (message: string) => complain('effects', message);
  const parsed = tryCell(parseEffects, withAmount(effects, amount), report);
  essenceOf({ id, name: id, day: 1, text: '', effects: parsed ?? [] }, 'A charm', report);
  return parsed !== null;
}

export const CHARMS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    icon,
    place: required(oneOf(CHARM_PLACES)),
    build: idOrNone(),
    rarity: optional(emptyMeans('common', oneOf(RARITIES))),
    cellar: optional(yesOrNo),
    difficulty: optional(difficulty, '1'),
    amounts: required(listOf(wholeFrom(1), /[,;\s]/)),
    effects: optional(anyText),
    copies: optional(emptyMeans(null, copying)),
    capacity: optional(emptyMeans(0, upTo(MOST_CAPACITY, wholeFrom(-MOST_CAPACITY)))),
    grows: optional(emptyMeans(0, wholeFrom(0))),
    'grows when': optional(emptyMeans(null, parseCondition)),
    aura: idOrNone(),
    reaches: optional(emptyMeans('shop', oneOf(AURA_HOLDERS))),
    text: optional(anyText),
  },
  distinct: ['name'],
  build(cells, complain): CharmDef | null {
    const {
      place,
      aura,
      reaches,
      build,
      cellar,
      effects,
      copies,
      capacity,
      grows,
      'grows when': condition,
      ...basics
    } = cells;
    if (basics.amounts.length !== STRONGEST) {
      complain('amounts', `Expected ${STRONGEST} numbers, one for each strength, but found ${basics.amounts.length}.`);
      return null;
    }
    if (place === 'room') {
      if (aura === '') complain('aura', 'A charm for the room needs an aura.');
      for (const [column, value] of Object.entries({ effects, copies, capacity, grows, cellar })) {
        if (value) complain(column, `Only a charm for the cauldron has ${column === 'effects' ? column : 'this'}.`);
      }
      return { ...basics, place, aura, reaches };
    }

    if (aura !== '') complain('aura', 'Only a charm for the room has an aura.');
    if (effects === '' && !copies && capacity === 0) complain('effects', 'A charm for the cauldron needs an effect.');
    if (condition && grows === 0) complain('grows', 'Say by how much it grows, or empty "grows when".');
    if (grows > 0 && withAmount(effects, 1) === effects) complain('grows', 'Its effects have no N that could grow.');
    if (!areEffectsReadable(basics.id, effects, basics.amounts[0], complain)) return null;
    const growth = grows > 0 ? { by: grows, condition } : null;
    return { ...basics, place, build, isFromCellar: cellar, effects, copies, capacity, growth };
  },
});

export const BUILDS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    icon,
    colour: required(colour),
    text: optional(anyText),
  },
  distinct: ['name'],
  build: (cells): BuildDef => cells,
});
