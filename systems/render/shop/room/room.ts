/** Furnishes the shop: one fixed shape, and the pieces that move or light up. */
import { FURNITURE, type Point } from '#components/core/layout.ts';
import { bottle } from '#render/brewing/bottle.ts';
import { cat, cushion } from '#render/customers/models/cat.ts';
import { Kit } from '#render/kit/kit.ts';
import { QUARTER_TURN } from '#render/kit/maths.ts';
import type { Detail, Placement, Triple } from '#render/kit/model.ts';
import { POTION_COLOURS, WOOD } from '#render/models/palette.ts';
import {
  BACK_WALL,
  BOOK,
  CAT,
  CAT_HEADING,
  COUNTER_BELL,
  DOOR,
  DOOR_BELL,
  LEFT_WALL,
  POT,
  RACK,
  TEAPOT,
  TILL,
  WINDOW,
} from '#render/places.ts';
import { brewGlow, cauldron, firePit, spoon } from './cauldron.ts';
import { barrel, coinStacks, logPile, sackOfBerries, wallShelf } from './clutter.ts';
import { floor } from './floor.ts';
import { counter, dresser, workbench } from './furniture.ts';
import { glowingMushroom, hangingHerbs, ivy, pottedPlant, pumpkin } from './greenery.ts';
import { hearth } from './hearth.ts';
import { archedWindow, door, doorBell, doorway } from './openings.ts';
import { counterBell, potionRack, spellBook, teapot } from './trinkets.ts';
import { backWall, leftWall } from './walls.ts';

const FACING_RIGHT: Triple = [0, QUARTER_TURN, 0];
export const AT_POT: Placement = { at: POT, turn: [0, 0.5, 0] };
export const AT_CAT: Placement = { at: CAT, turn: [0, CAT_HEADING, 0], scale: 1.08 };
const onFloor = ({ x, z }: Point): Triple => [x, 0, z];

export function buildRoom(detail?: Detail) {
  const kit = new Kit(detail);
  floor(kit);
  kit.group({ at: [0, 0, BACK_WALL] }, () => alongBackWall(kit));
  kit.group({ at: [LEFT_WALL, 0, 0], turn: FACING_RIGHT }, () => alongLeftWall(kit));
  freeStanding(kit);
  fillLights(kit);
  const pieces = {
    cauldron: kit.piece(AT_POT, cauldron),
    brewGlow: kit.piece(AT_POT, brewGlow),
    spoon: kit.piece(AT_POT, spoon),
    cat: kit.piece(AT_CAT, cat),
    door: kit.piece({ at: [DOOR.x, 0, DOOR.z + 0.02] }, door),
    doorBell: kit.piece({ at: DOOR_BELL }, doorBell),
    bell: kit.piece({ at: COUNTER_BELL }, counterBell),
    teapot: kit.piece({ at: TEAPOT, turn: [0, 0.3, 0], scale: 1.1 }, teapot),
    rack: kit.piece({ at: RACK }, potionRack),
    book: kit.piece({ at: BOOK, turn: [0.35, QUARTER_TURN, 0] }, spellBook),
  };
  return { shell: kit.toShape(), pieces, lamps: kit.lamps, halos: kit.halos, flames: kit.flames };
}

export type PieceName = keyof ReturnType<typeof buildRoom>['pieces'];

function alongBackWall(kit: Kit): void {
  backWall(kit);
  kit.group({ at: [FURNITURE.dresser.x, 0, 0.26] }, () => dresser(kit));
  kit.group({ at: [FURNITURE.hearth.x, 0, 0] }, () => hearth(kit));
  kit.group({ at: [DOOR.x, 0, 0] }, () => doorway(kit));
}

function alongLeftWall(kit: Kit): void {
  leftWall(kit);
  kit.group({ at: [-WINDOW.z, WINDOW.sill, 0.03] }, () => archedWindow(kit));
  kit.cylinder(0.025, 0.025, 3.3, WOOD, { at: [-0.75, 3.72, 0.4], turn: [0, 0, QUARTER_TURN] });
  const flowers = ['#a078d8', undefined, '#e8b83c', '#d8503c', undefined];
  [-2.2, -1.8, -1.4, 0.3, 0.7].forEach((x, bunch) => hangingHerbs(kit, [x, 3.72, 0.4], flowers[bunch]));
  wallShelf(kit, [1.75, 2.7, 0.2], 1.1);
  bottle(kit, { at: [1.45, 2.74, 0.2], form: 'tall', colour: POTION_COLOURS[0] });
  bottle(kit, { at: [1.85, 2.74, 0.2], form: 'round', colour: POTION_COLOURS[1] });
}

function freeStanding(kit: Kit): void {
  kit.group({ at: onFloor(FURNITURE.workbench), turn: FACING_RIGHT }, () => workbench(kit));
  kit.group({ at: onFloor(FURNITURE.counter) }, () => counter(kit));
  kit.group({ at: onFloor(FURNITURE.barrel) }, () => {
    barrel(kit, [0, 0, 0]);
    glowingMushroom(kit, [-0.05, 0.82, 0.1], 1.5);
    glowingMushroom(kit, [0.05, 0.82, -0.15], 1);
    glowingMushroom(kit, [0.17, 0.82, 0], 0.8);
  });
  kit.group({ at: [-4.05, 0, -0.1], turn: FACING_RIGHT, scale: 0.9 }, () => logPile(kit));
  kit.group({ at: TILL }, () => coinStacks(kit));
  kit.group(AT_POT, () => firePit(kit));
  kit.group(AT_CAT, () => cushion(kit));
  sackOfBerries(kit, [4.35, 0, 2.3], 0.8, '#c8324a');
  sackOfBerries(kit, [3.8, 0, 2.45], 0.65, '#7a52c8');
  pumpkin(kit, [4.52, 0, 1.55], 0.6);
  pottedPlant(kit, onFloor(FURNITURE.plant), 1);
  ivy(
    kit,
    [
      [-4.45, 4.12, 1.2],
      [-4.35, 4.1, 2.1],
      [-4.33, 3.9, 2.75],
      [-4.35, 3.2, 2.8],
      [-4.35, 2.5, 2.7],
    ],
    44,
  );
  ivy(
    kit,
    [
      [-4.4, 4.15, -0.6],
      [-4.35, 4.1, -1.6],
      [-4.3, 4, -2.5],
      [-4.25, 3.3, -2.5],
    ],
    36,
  );
}

/** Lamps with no source in the picture: warm ones for faces and the cat, a cold one from the night outside. */
function fillLights(kit: Kit): void {
  kit.lamp([3, 1.9, 2], '#ffd0a0', 0.9, 1.6, 0.4);
  kit.lamp([-2, 1.8, 2.6], '#ffb070', 1.1, 1.2, 0.4);
  kit.lamp([1, 6, 7], '#ffd0a8', 0.3, 9, 0.8);
  kit.lamp([9, 4, 1], '#6878ff', 0.5, 7, 0.8);
}
