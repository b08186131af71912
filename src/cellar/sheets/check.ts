/**
 * References from the cellar's sheets and upgrades. One that leads nowhere among its sheets is a fault. One into the
 * shop's sheets is only a loose end, since a designer's own copy of those may be older than the cellar.
 */
import { type AttackDef, CELLAR_STATUSES, type TrapDef } from '#components/cellar/sheets.ts';
import { isCellarUpgrade } from '#components/trade/rows.ts';
import type { Fault } from '#src/content/faults.ts';
import { checkReference, faultOfSheet, placeOf } from '#src/content/references.ts';
import type { SheetName, Sheets } from '#src/content/sheet-list.ts';
import { CELLAR_FORMATS } from './list.ts';
import { PRAYER_COLUMNS } from './magic.ts';
import { cellarUpgradesOf } from './upgrades.ts';

interface Reference {
  readonly from: SheetName;
  readonly row: string;
  readonly column: string;
  readonly ids: readonly string[];
  readonly to: SheetName;
}

const MADE_FROM: Partial<Record<AttackDef['shape'] | TrapDef['kind'], SheetName>> = {
  shot: 'projectiles',
  darts: 'projectiles',
  summon: 'creatures',
  cloud: 'statuses',
  gas: 'statuses',
};

function referencesOf(sheets: Sheets): Reference[] {
  const found: Reference[] = [];
  const from =
    (sheet: SheetName, row: string) =>
    (column: string, to?: SheetName, ...ids: readonly string[]) => {
      if (to) found.push({ from: sheet, row, column, ids, to });
    };
  for (const { id, creatures, traps, guardian } of sheets.depths.rows.values()) {
    const refer = from('depths', id);
    refer('creatures', 'creatures', ...new Set(creatures));
    refer('traps', 'traps', ...new Set(traps));
    refer('guardian', 'creatures', guardian);
  }
  for (const { id, phases, fury, drops, reward } of sheets.creatures.rows.values()) {
    const refer = from('creatures', id);
    for (const [index, { attacks }] of phases.entries())
      refer(index === 0 ? 'attacks' : 'phases', 'attacks', ...attacks);
    refer('fury', 'statuses', fury);
    refer('drops', 'loot', ...drops);
    refer('reward', 'buildings', reward);
  }
  for (const { id, combo, heavy } of sheets.weapons.rows.values()) {
    from('weapons', id)('combo', 'attacks', ...new Set(combo));
    from('weapons', id)('heavy', 'attacks', heavy);
  }
  for (const { id, shape, makes, boon } of sheets.attacks.rows.values()) {
    from('attacks', id)('makes', MADE_FROM[shape], makes);
    from('attacks', id)('boon', 'statuses', boon);
  }
  for (const { id, kind, makes } of sheets.traps.rows.values()) from('traps', id)('makes', MADE_FROM[kind], makes);
  for (const sheet of ['attacks', 'projectiles', 'traps'] as const) {
    for (const { id, status } of sheets[sheet].rows.values()) from(sheet, id)('status', 'statuses', status);
  }
  for (const spell of sheets.spells.rows.values()) {
    const refer = from('spells', spell.id);
    if (spell.kind === 'type') refer('attack', 'attacks', spell.attack);
    else for (const column of ['status', 'boon'] as const) refer(column, 'statuses', spell[column]);
  }
  for (const { id, blessings } of sheets.shrines.rows.values()) {
    for (const [index, { forRun, forGood, forShop, ability }] of blessings.entries()) {
      from('shrines', id)(PRAYER_COLUMNS[index], 'statuses', ...forRun, ...forGood, ...forShop);
      from('shrines', id)(PRAYER_COLUMNS[index], 'attacks', ability);
    }
  }
  for (const { id, kind } of sheets.loot.rows.values()) {
    if (kind !== 'resource') from('loot', id)('id', kind === 'status' ? 'statuses' : 'ingredients', id);
  }
  for (const { id, customer, ingredient } of sheets.errands.rows.values()) {
    from('errands', id)('customer', 'customers', customer);
    from('errands', id)('ingredient', 'loot', ingredient);
  }
  for (const offer of sheets.offers.rows.values()) {
    if (isCellarUpgrade(offer)) from('offers', offer.id)('item', 'buildings', offer.item);
  }
  for (const { id, shopStatus } of cellarUpgradesOf(sheets))
    from('buildings', id)('shop status', 'statuses', shopStatus);
  return found;
}

function* brokenAmong(sheets: Sheets, isCellars: boolean): Iterable<Fault> {
  for (const { from, row, column, ids, to } of referencesOf(sheets)) {
    if (Object.hasOwn(CELLAR_FORMATS, to) !== isCellars) continue;
    for (const id of ids) yield* checkReference(placeOf(sheets[from], row, column), id, sheets[to]);
  }
}

export function* checkCellar(sheets: Sheets): Iterable<Fault> {
  const { depths, weapons, errands, loot } = sheets;
  yield* brokenAmong(sheets, true);
  for (const [index, id] of [...depths.rows.keys()].sort((first, second) => Number(first) - Number(second)).entries()) {
    if (id === String(index + 1) || depths.rows.size < depths.rowNumbers.size) continue;
    yield { ...placeOf(depths, id, 'id'), message: `Expected depth ${index + 1}, but found ${id}.` };
    break;
  }
  if (depths.rows.size > 0 && weapons.isWhole && weapons.rowNumbers.size === 0) {
    yield faultOfSheet(weapons, 'The cellar needs at least one weapon.');
  }
  for (const { id, ingredient } of errands.rows.values()) {
    const kind = loot.rows.get(ingredient)?.kind ?? 'ingredient';
    if (kind !== 'ingredient')
      yield { ...placeOf(errands, id, 'ingredient'), message: `"${ingredient}" is a ${kind}.` };
  }
}

export function* findLooseEnds(sheets: Sheets): Iterable<Fault> {
  const { depths, statuses } = sheets;
  const lacking = Object.values(CELLAR_STATUSES).filter((id) => !statuses.rowNumbers.has(id));
  if (depths.rows.size > 0 && statuses.isWhole && lacking.length > 0) {
    yield faultOfSheet(statuses, `The cellar stays shut without the statuses ${lacking.join(', ')}.`);
    return;
  }
  yield* brokenAmong(sheets, false);
}
