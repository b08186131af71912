/** The columns of the depth sheet. */
import { FLOOR_LOOKS } from '#components/cellar/floor-plan.ts';
import type { DepthDef } from '#components/cellar/sheets.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import { emptyMeans, identifier, listOf, oneOf, someText, upTo, wholeFrom } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { percent, whole } from './shared.ts';

const FEWEST_ROOMS = 2;
const MOST_ROOMS = 12;
const MOST_IN_A_ROOM = 10;
const MOST_IN_A_CASKET = 5;

export const DEPTHS_FORMAT = sheetFormat({
  columns: {
    id: required(wholeFrom(1)),
    name: required(someText),
    look: required(oneOf(FLOOR_LOOKS)),
    rooms: required(upTo(MOST_ROOMS, wholeFrom(FEWEST_ROOMS))),
    creatures: optional(listOf(identifier)),
    'per room': whole(0, MOST_IN_A_ROOM),
    traps: optional(listOf(identifier)),
    plates: whole(),
    pits: percent(),
    shrines: whole(0, MOST_ROOMS),
    guardian: idOrNone(),
    charms: whole(0, MOST_IN_A_CASKET),
    'charm strength': optional(emptyMeans(1, upTo(STRONGEST, wholeFrom(1)))),
  },
  build: ({
    id,
    'per room': creaturesPerRoom,
    plates: trapCount,
    'charm strength': charmStrength,
    ...cells
  }): DepthDef => ({
    ...cells,
    id: String(id),
    creaturesPerRoom,
    trapCount,
    charmStrength,
  }),
});
