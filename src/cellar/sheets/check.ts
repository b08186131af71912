/** Checks the references from the cellar's sheets, and the rows that it needs. */
import { type AttackDef, CELLAR_STATUSES, type TrapDef } from '#components/cellar/sheets.ts';
import type { Fault } from '#src/content/faults.ts';
import { checkNeeded, checkReference, faultOfSheet, placeOf } from '#src/content/references.ts';
import type { SheetName, Sheets } from '#src/content/sheet-list.ts';
import { PRAYER_COLUMNS } from './magic.ts';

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
  return found;
}

export function* checkCellar(sheets: Sheets): Iterable<Fault> {
  const { depths, weapons, errands, loot } = sheets;
  for (const { from, row, column, ids, to } of referencesOf(sheets)) {
    for (const id of ids) yield* checkReference(placeOf(sheets[from], row, column), id, sheets[to]);
  }
  if (depths.rows.size > 0) yield* checkNeeded(sheets.statuses, Object.values(CELLAR_STATUSES), 'status');
  const canForage = [...loot.rows.values()].some(({ kind, chance }) => kind === 'ingredient' && chance > 0);
  for (const { id, grants } of sheets.offers.rows.values()) {
    if (grants !== 'forage' || canForage || loot.faults.length > 0) continue;
    yield { ...placeOf(sheets.offers, id, 'grants'), message: 'A forager needs an ingredient among the loot.' };
  }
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
