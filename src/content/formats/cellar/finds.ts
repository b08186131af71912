/** The columns of the sheets of traps, of loot and of errands. */
import { type ErrandDef, LOOT_KINDS, type LootDef, TRAP_KINDS, type TrapDef } from '#components/data/cellar/sheets.ts';
import { anyText, identifier, oneOf, someText, wholeFrom } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { HARM_COLUMNS, idOrNone, measure, whole } from './shared.ts';

/** Coins would pass the ledger by, and the shop keeps no herbs. */
const HAULED_RESOURCES = ['timber', 'ore', 'ink'];

export const TRAPS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    kind: required(oneOf(TRAP_KINDS)),
    delay: measure(),
    seconds: measure(),
    rearm: measure(),
    radius: measure(),
    ...HARM_COLUMNS,
    makes: idOrNone(),
    count: whole(1),
  },
  mayBeAbsent: true,
  build(cells, complain): TrapDef {
    if (cells.kind === 'spikes' && cells.makes !== '') complain('makes', 'Spikes leave this cell empty.');
    if (cells.kind !== 'spikes' && cells.makes === '') complain('makes', `A trap of ${cells.kind} needs this cell.`);
    return cells;
  },
});

export const LOOT_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    kind: required(oneOf(LOOT_KINDS)),
    depth: whole(1),
    chance: measure(1),
    weight: whole(),
  },
  mayBeAbsent: true,
  build(cells, complain): LootDef {
    if (cells.kind === 'resource' && !HAULED_RESOURCES.includes(cells.id)) {
      complain('id', `Expected one of the resources ${HAULED_RESOURCES.join(', ')}, but found "${cells.id}".`);
    }
    return cells;
  },
});

export const ERRANDS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    customer: required(identifier),
    title: required(someText),
    ingredient: required(identifier),
    count: required(wholeFrom(1)),
    pay: required(wholeFrom(0)),
    line: required(someText),
    ending: optional(anyText),
  },
  mayBeAbsent: true,
  build: (cells): ErrandDef => cells,
});
