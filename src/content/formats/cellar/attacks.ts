/** The columns of the attack sheet and of the projectile sheet. */
import { ATTACK_SHAPES, type AttackDef, PROJECTILE_LOOKS, type ProjectileDef } from '#components/data/cellar/sheets.ts';
import { colour, identifier, oneOf, positive, someText, yesOrNo } from '#src/content/cells.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { HARM_COLUMNS, idOrNone, measure, neededMeasure, upTo, whole } from './shared.ts';

const FULL_TURN = 360;
const FASTEST_TURN = 3600;
const FASTEST_SHOT = 60;
const LONGEST_SHOT = 40;
const MOST_AT_ONCE = 24;
const SHAPES_THAT_MAKE: readonly AttackDef['shape'][] = ['shot', 'cloud', 'summon'];

export const ATTACKS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    shape: required(oneOf(ATTACK_SHAPES)),
    'wind up': neededMeasure(),
    strike: neededMeasure(),
    recovery: neededMeasure(),
    cooldown: measure(),
    ...HARM_COLUMNS,
    reach: measure(),
    spread: measure(0, FULL_TURN),
    width: measure(),
    lunge: measure(),
    heals: measure(),
    boon: idOrNone(),
    makes: idOrNone(),
    count: whole(1, MOST_AT_ONCE),
  },
  mayBeAbsent: true,
  build({ 'wind up': windUp, ...cells }, complain): AttackDef {
    const isNeeded = SHAPES_THAT_MAKE.includes(cells.shape);
    if (isNeeded && cells.makes === '') complain('makes', `An attack of the shape "${cells.shape}" needs this cell.`);
    if (!isNeeded && cells.makes !== '') {
      complain('makes', `An attack of the shape "${cells.shape}" leaves this cell empty.`);
    }
    return { ...cells, windUp };
  },
});

export const PROJECTILES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    look: required(oneOf(PROJECTILE_LOOKS)),
    colour: required(colour),
    speed: required(upTo(FASTEST_SHOT, positive)),
    range: required(upTo(LONGEST_SHOT, positive)),
    radius: measure(),
    ...HARM_COLUMNS,
    pierces: optional(yesOrNo),
    burst: measure(),
    homing: measure(0, FASTEST_TURN),
  },
  mayBeAbsent: true,
  build: (cells): ProjectileDef => cells,
});
