/** The columns of the attack sheet and of the projectile sheet. */
import { ATTACK_SHAPES, type AttackDef, PROJECTILE_LOOKS, type ProjectileDef } from '#components/cellar/sheets.ts';
import { colour, identifier, oneOf, positive, someText, upTo, yesOrNo } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { FULL_TURN } from '#systems/cellar/rules/index.ts';
import { type CellRules, checkCells, HARM_CELLS, HARM_COLUMNS, measure, neededMeasure, whole } from './shared.ts';

const FASTEST_TURN = 3600;
const FASTEST_SHOT = 60;
const LONGEST_SHOT = 40;
const MOST_AT_ONCE = 24;

/** Only a blow does harm itself. A shot's is that of its projectile. */
const CELLS_OF_SHAPE: Record<AttackDef['shape'], CellRules<keyof AttackDef>> = {
  arc: { needs: ['reach', 'spread'], ignores: ['makes'] },
  line: { needs: ['reach'], ignores: ['makes'] },
  shot: { needs: ['makes', 'count'], ignores: HARM_CELLS },
  cloud: { needs: ['makes', 'count', 'reach'], ignores: HARM_CELLS },
  summon: { needs: ['makes', 'count'], ignores: HARM_CELLS },
  self: { needs: [], ignores: ['makes', ...HARM_CELLS] },
};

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
  build({ 'wind up': windUp, ...cells }, complain): AttackDef {
    const attack = { ...cells, windUp };
    checkCells(attack, CELLS_OF_SHAPE[attack.shape], `An attack of the shape "${attack.shape}"`, complain);
    return attack;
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
  build: (cells): ProjectileDef => cells,
});
