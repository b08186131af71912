/** The columns of the weapon sheet and of the creature sheet. */
import {
  CREATURE_LOOKS,
  type CreatureDef,
  type PhaseDef,
  TACTICS,
  WEAPON_LOOKS,
  type WeaponDef,
} from '#components/cellar/sheets.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import {
  anyText,
  atLeastOne,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  positive,
  someText,
  upTo,
  wholeFrom,
  yesOrNo,
} from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { quoted } from '#systems/effects/rules/index.ts';
import { neededMeasure, percent, whole } from './shared.ts';

/** A wider creature would not pass along a corridor. */
const WIDEST_RADIUS = 1.4;

const attackList = atLeastOne(listOf(identifier));

export const WEAPONS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    look: required(oneOf(WEAPON_LOOKS)),
    combo: required(attackList),
    heavy: required(identifier),
    weight: whole(),
    depth: whole(),
    text: optional(anyText),
  },
  build: (cells): WeaponDef => cells,
});

function phase(text: string): PhaseDef {
  const match = /^([\d.,]+) ?% ?:(.*)$/.exec(text);
  if (match === null) throw new Unreadable(`Expected a phase like "50%: slam, volley", but found ${quoted(text)}.`);
  return { below: upTo(FULL_PERCENT, positive)(match[1]), attacks: attackList(match[2]) };
}

export const CREATURES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    look: required(oneOf(CREATURE_LOOKS)),
    vitality: required(wholeFrom(1)),
    speed: neededMeasure(),
    radius: required(upTo(WIDEST_RADIUS, positive)),
    mass: optional(emptyMeans(1, positive)),
    flies: optional(yesOrNo),
    tactic: optional(emptyMeans('chase', oneOf(TACTICS))),
    attacks: required(attackList),
    phases: optional(listOf(phase, /;/)),
    fury: idOrNone(),
    drops: optional(listOf(identifier)),
    'drop chance': percent(),
    reward: idOrNone(),
    text: optional(anyText),
  },
  build({ attacks, phases: later, 'drop chance': dropChance, ...cells }, complain): CreatureDef {
    const phases = [{ below: FULL_PERCENT, attacks }, ...later];
    if (later.some(({ below }, before) => below >= phases[before].below)) {
      complain('phases', 'Each phase must begin at a lower percent than the one before.');
    }
    return { ...cells, phases, dropChance };
  },
});
