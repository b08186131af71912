/** Checks what no single row can show: references between rows, rings of auras, and rows that the game needs. */
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import { type GrantKind, SUPPLIER } from '#components/trade/rows.ts';
import { checkCellar } from '#src/cellar/sheets/check.ts';
import { checkHearth } from '#src/hearth/sheets/check.ts';
import { checkRenown } from '#src/renown/sheets/check.ts';
import type { Fault } from './faults.ts';
import {
  type AnySheet,
  checkNeeded,
  checkReference,
  faultOfSheet,
  isAllRead,
  placeOf,
  ringFrom,
} from './references.ts';
import type { Sheets } from './sheet-list.ts';

export function crossCheck(sheets: Sheets): Fault[] {
  return [
    ...checkNeededRows(sheets),
    ...checkStatuses(sheets),
    ...checkOffers(sheets),
    ...checkBuildings(sheets),
    ...checkCustomers(sheets),
    ...checkStories(sheets),
    ...checkCharms(sheets),
    ...checkRenown(sheets),
    ...checkHearth(sheets),
    ...checkCellar(sheets),
  ];
}

function* checkNeededRows({ ingredients, customers, wishes, potions, statuses }: Sheets): Iterable<Fault> {
  for (const sheet of [ingredients, customers, wishes, potions]) {
    if (sheet.isWhole && sheet.rowNumbers.size === 0)
      yield faultOfSheet(sheet, 'The game needs at least one row here.');
  }
  if (isAllRead(customers) && ![...customers.rows.values()].some(({ regular }) => regular)) {
    yield faultOfSheet(customers, 'The game needs at least one regular.');
  }
  if (isAllRead(potions) && ![...potions.rows.values()].some(({ day }) => day === 1)) {
    yield faultOfSheet(potions, 'The game needs a potion type for day 1.');
  }
  yield* checkNeeded(statuses, Object.values(CORE_STATUSES), 'status');
}

function* checkStatuses({ statuses }: Sheets): Iterable<Fault> {
  const followed = new Set<string>();
  const keptBy = (id: string) => {
    const status = statuses.rows.get(id);
    return status?.kind === 'aura' ? status.keeps : undefined;
  };
  for (const status of statuses.rows.values()) {
    for (const reaction of status.reactions) {
      yield* checkReference(placeOf(statuses, status.id, 'reacts'), reaction.status, statuses);
    }
    if (status.kind !== 'aura') continue;
    const place = placeOf(statuses, status.id, 'keeps');
    yield* checkReference(place, status.keeps, statuses);
    const ring = ringFrom(status.id, keptBy, followed);
    if (ring !== null)
      yield {
        ...placeOf(statuses, ring[0], 'keeps'),
        message: `These auras keep each other for ever: ${ring.join(' → ')}.`,
      };
  }
}

function* checkOffers({ offers, buildings, ingredients, statuses }: Sheets): Iterable<Fault> {
  const itemSheets: Partial<Record<GrantKind, AnySheet>> = {
    ingredient: ingredients,
    building: buildings,
    round: statuses,
  };
  for (const offer of offers.rows.values()) {
    const at = (column: string) => placeOf(offers, offer.id, column);
    for (const seller of offer.sellers) yield* checkReference(at('sellers'), seller, buildings, [SUPPLIER]);
    const itemSheet = itemSheets[offer.grants];
    if (itemSheet !== undefined) yield* checkReference(at('item'), offer.item, itemSheet);
    yield* checkReference(at('requires'), offer.requires, buildings);
    for (const rival of offer.excludes) yield* checkReference(at('excludes'), rival, buildings);
  }
}

function* checkBuildings({ buildings, statuses }: Sheets): Iterable<Fault> {
  for (const building of buildings.rows.values()) {
    const { id, shopStatus, zone } = building;
    const at = (column: string) => placeOf(buildings, id, column);
    if (id === SUPPLIER) yield { ...at('id'), message: `"${SUPPLIER}" is taken: offers use it for the supplier.` };
    yield* checkReference(at('shop status'), shopStatus, statuses);
    yield* checkReference(at('zone'), zone, statuses);
    const zoneKind = statuses.rows.get(zone)?.kind ?? 'aura';
    if (zoneKind !== 'aura') yield { ...at('zone'), message: `A zone gives an aura, but "${zone}" is not one.` };
  }
}

function* checkCustomers({ customers, ingredients }: Sheets): Iterable<Fault> {
  for (const { id, gift } of customers.rows.values()) {
    yield* checkReference(placeOf(customers, id, 'gift'), gift, ingredients);
  }
}

function* checkStories({ stories, customers, potions }: Sheets): Iterable<Fault> {
  const partsSoFar = new Map<string, number>();
  for (const { id, kind, customer, part, type } of [...stories.rows.values()].sort((a, b) => a.part - b.part)) {
    const at = (column: string) => placeOf(stories, id, column);
    yield* checkReference(at('customer'), customer, customers);
    yield* checkReference(at('type'), type, potions);
    if (kind === 'quest' && customers.rows.get(customer)?.regular === false) {
      yield { ...at('customer'), message: `Only a regular has a quest, and "${customer}" is not one.` };
    }
    const series = kind === 'quest' ? `the quest of "${customer}"` : 'the festivals';
    const expected = (partsSoFar.get(series) ?? 0) + 1;
    if (part !== expected && isAllRead(stories)) {
      yield { ...at('part'), message: `Expected part ${expected} of ${series}, but found ${part}.` };
    }
    partsSoFar.set(series, part);
  }
}

function* checkCharms({ charms, builds, statuses }: Sheets): Iterable<Fault> {
  for (const charm of charms.rows.values()) {
    if (charm.place === 'cauldron') {
      yield* checkReference(placeOf(charms, charm.id, 'build'), charm.build, builds);
      continue;
    }
    const place = placeOf(charms, charm.id, 'aura');
    yield* checkReference(place, charm.aura, statuses);
    const kind = statuses.rows.get(charm.aura)?.kind ?? 'aura';
    if (kind !== 'aura') yield { ...place, message: `A charm gives an aura, but "${charm.aura}" is not one.` };
  }
}
