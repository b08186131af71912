/** The columns of the spell sheet and of the shrine sheet. */
import type { Blessing, ShrineDef, SpellDef } from '#components/cellar/sheets.ts';
import { FLAVORS } from '#components/effects/language.ts';
import { anyText, colour, emptyMeans, identifier, listOf, oneOf, someText } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat, tryCell } from '#src/content/format.ts';
import { amount } from './shared.ts';

export const SPELLS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    kind: required(oneOf(['type', 'flavor'])),
    name: required(someText),
    attack: idOrNone(),
    mana: optional(emptyMeans(null, amount)),
    status: idOrNone(),
    boon: idOrNone(),
    text: optional(anyText),
  },
  build({ id, kind, name, attack, mana, status, boon, text }, complain): SpellDef | null {
    if (kind === 'type') {
      if (attack === '') complain('attack', 'The row of a potion type needs an attack.');
      if (mana === null) complain('mana', 'The row of a potion type needs its mana. Write 0 for a free spell.');
      if (status !== '' || boon !== '') complain(status ? 'status' : 'boon', 'Only the row of a flavor has this cell.');
      return { id, kind, name, attack, mana: mana ?? 0, text };
    }
    if (attack !== '' || mana) complain(attack ? 'attack' : 'mana', 'Only the row of a potion type has this cell.');
    const flavor = tryCell(oneOf(FLAVORS), id, (message) => complain('id', message));
    return flavor && { id: flavor, kind, name, status, boon, text };
  },
});

const GIFT_KINDS = ['run', 'for good', 'shop', 'ability'] as const;
type Gift = { readonly kind: (typeof GIFT_KINDS)[number]; readonly id: string };

/** "for good: featherlight". With no colon it is for the run. */
function gift(text: string): Gift {
  const colon = text.indexOf(':');
  const kind = colon < 0 ? 'run' : oneOf(GIFT_KINDS)(text.slice(0, colon).trim());
  return { kind, id: identifier(text.slice(colon + 1).trim()) };
}

function blessingOf(gifts: readonly Gift[], text: string): Blessing {
  const ids = (kind: Gift['kind']) => gifts.filter((given) => given.kind === kind).map(({ id }) => id);
  const ability = ids('ability').at(-1) ?? '';
  return { forRun: ids('run'), forGood: ids('for good'), forShop: ids('shop'), ability, text };
}

export const PRAYER_COLUMNS = ['first', 'second', 'third'] as const;

export const SHRINES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    colour: required(colour),
    first: required(listOf(gift)),
    'first text': optional(anyText),
    second: optional(listOf(gift)),
    'second text': optional(anyText),
    third: optional(listOf(gift)),
    'third text': optional(anyText),
  },
  build(cells, complain): ShrineDef {
    const last = PRAYER_COLUMNS.findLastIndex((column) => cells[column].length > 0);
    const columns = PRAYER_COLUMNS.slice(0, Math.max(0, last) + 1);
    for (const column of columns.filter((prayer) => cells[prayer].length === 0)) {
      complain(column, 'This prayer must grant something.');
    }
    const blessings = columns.map((column) => blessingOf(cells[column], cells[`${column} text`]));
    return { id: cells.id, name: cells.name, colour: cells.colour, blessings };
  },
});
