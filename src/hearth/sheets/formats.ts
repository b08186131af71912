/** The columns of the hearth's four sheets. */
import {
  ENERGY_KINDS,
  type EnergyAmounts,
  EVENT_SIZES,
  type EventDef,
  NO_ENERGY,
  PATHS,
  PERKS,
  PERMANENT_TOWER_KINDS,
  type PermanentTowerDef,
  REMEDY_TYPES,
  type RemedyDef,
  type SkillDef,
  TOWER_LOOKS,
} from '#components/hearth/shapes.ts';
import {
  anyText,
  type CellReader,
  decimalFrom,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  positive,
  someText,
  wholeFrom,
} from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { quoted } from '#systems/effects/rules/index.ts';
import { addEnergy, amountsOf } from '#systems/hearth/rules/index.ts';

const energyKind = oneOf(ENERGY_KINDS);

function energyOfOneKind(text: string): EnergyAmounts {
  const match = /^([-\d.,]+) ?(\p{L}+)$/u.exec(text);
  if (match === null) throw new Unreadable(`Expected an amount and a kind, like "2 body", but found ${quoted(text)}.`);
  return amountsOf(ENERGY_KINDS.indexOf(energyKind(match[2])), wholeFrom(0)(match[1]));
}

const amounts: CellReader<EnergyAmounts> = (text) =>
  listOf(energyOfOneKind, /[+;]|(?<!\d),/)(text).reduce(addEnergy, NO_ENERGY);

/** Lowest first, however they are written. Empty, or "any", means all. */
const acceptedKinds: CellReader<EventDef['accepts']> = (text) => {
  const named = ['', 'any'].includes(text.toLowerCase()) ? ENERGY_KINDS : listOf(energyKind)(text);
  return ENERGY_KINDS.filter((kind) => named.includes(kind));
};

export const TOWERS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    kind: required(oneOf(PERMANENT_TOWER_KINDS)),
    look: required(oneOf(TOWER_LOOKS)),
    needs: optional(listOf(identifier)),
    after: idOrNone(),
    own: optional(amounts),
    cost: optional(emptyMeans(null, wholeFrom(0))),
    charges: optional(listOf(wholeFrom(1), /[\s,;]+/)),
    accepts: optional(acceptedKinds),
    status: idOrNone(),
    worth: optional(emptyMeans(null, decimalFrom(0))),
    text: optional(anyText),
  },
  build(cells, complain): PermanentTowerDef {
    const isStation = cells.kind === 'station';
    for (const column of ['cost', 'status', 'worth'] as const) {
      if (isStation && (cells[column] ?? '') === '') complain(column, 'A station needs this cell.');
    }
    if (!isStation && cells.status !== '') complain('status', 'Only a station gives a status.');
    const isHook = cells.kind === 'hook';
    if (isHook !== cells.charges.length > 0) complain('charges', 'A hook needs this cell, and no other tower has it.');
    if (isHook && cells.cost !== null) complain('cost', 'A hook costs what its charges do. Leave this cell empty.');
    const cost = cells.cost ?? cells.charges.reduce((sum, charge) => sum + charge, 0);
    return { ...cells, cost, worth: cells.worth ?? 0 };
  },
});

export const EVENTS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    size: required(oneOf(EVENT_SIZES)),
    icon: optional(anyText),
    cost: required(wholeFrom(1)),
    accepts: optional(acceptedKinds),
    weight: required(decimalFrom(0)),
    day: optional(emptyMeans(1, wholeFrom(1))),
    status: required(identifier),
    gloom: required(wholeFrom(0)),
    gift: idOrNone(),
    text: optional(anyText),
  },
  distinct: ['name'],
  build: (cells): EventDef => ({ ...cells, own: NO_ENERGY }),
});

export const REMEDIES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    type: required(oneOf(REMEDY_TYPES)),
    path: required(oneOf(PATHS)),
    icon: optional(anyText),
    cost: required(wholeFrom(0)),
    power: required(wholeFrom(1)),
    weight: required(decimalFrom(0)),
    awareness: required(wholeFrom(1)),
    text: optional(anyText),
  },
  distinct: ['name'],
  build: (cells): RemedyDef => cells,
});

export const SKILLS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    path: required(oneOf(PATHS)),
    requires: idOrNone(),
    cost: required(wholeFrom(0)),
    perk: required(oneOf(PERKS)),
    amount: required(positive),
  },
  distinct: ['name'],
  build(cells, complain): SkillDef {
    if (cells.perk !== 'reach' && !Number.isInteger(cells.amount)) complain('amount', 'Only reach can be a fraction.');
    return cells;
  },
});
