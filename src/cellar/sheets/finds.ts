/** The columns of the sheets of traps, of loot and of errands. */
import { type ErrandDef, LOOT_KINDS, type LootDef, TRAP_KINDS, type TrapDef } from '#components/cellar/sheets.ts';
import { anyText, identifier, oneOf, someText, wholeFrom } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { type CellRules, checkCells, HARM_CELLS, HARM_COLUMNS, measure, neededMeasure, whole } from './shared.ts';

/** Coins would pass the ledger by, and the shop keeps no herbs. */
const HAULED_RESOURCES = ['timber', 'ore', 'ink'];

/** Darts do the harm of their projectile, and gas that of its aura. */
const CELLS_OF_TRAP: Record<TrapDef['kind'], CellRules<keyof TrapDef>> = {
  spikes: { needs: ['radius'], ignores: ['makes'] },
  gas: { needs: ['makes', 'radius', 'seconds'], ignores: HARM_CELLS },
  darts: { needs: ['makes', 'count', 'seconds'], ignores: ['damage', 'knock'] },
};

export const TRAPS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    kind: required(oneOf(TRAP_KINDS)),
    delay: neededMeasure(),
    seconds: measure(),
    rearm: measure(),
    radius: measure(),
    ...HARM_COLUMNS,
    makes: idOrNone(),
    count: whole(1),
  },
  build(cells, complain): TrapDef {
    checkCells(cells, CELLS_OF_TRAP[cells.kind], `A trap of ${cells.kind}`, complain);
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
  build: (cells): ErrandDef => cells,
});
