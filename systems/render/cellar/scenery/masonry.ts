/** Lays the ground of a floor, and the stones of every wall, plinth and pit side that can be seen. */
import { PlaneGeometry, type Vector3 } from 'three';
import type { Kit } from '#render/kit/kit.ts';
import { blend, FLAT, noise, QUARTER_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { raised } from '#render/shop/targets.ts';
import type { Style } from './looks.ts';
import { lengthsOf } from './paving.ts';
import { BOTTOM, COURSE, type Relief, TALL } from './relief.ts';
import { cobble, stone } from './stone.ts';

/** The camera never sees a face that looks away from it. */
const FACINGS = [
  { out: [0, 1], along: [1, 0], yaw: 0 },
  { out: [1, 0], along: [0, 1], yaw: QUARTER_TURN },
  { out: [-1, 0], along: [0, 1], yaw: -QUARTER_TURN },
] as const;
type Facing = (typeof FACINGS)[number];

const WALL_BEVEL = 0.06;
/** The top of a wall that nobody built. */
const BOULDER = { bevel: 0.2, rough: 0.03 };
const DADO_COURSES = 2;
const STONE_LENGTH = { shortest: 0.65, longest: 1.25 };
/** Stones stand this far proud, so that their grooves meet at a corner. */
const PROUD = WALL_BEVEL * 1.1;

export function pave(kit: Kit, relief: Relief, look: Style): void {
  look.rooms(kit, relief, (x, z) => relief.isGround(x, z) && relief.isInRoom(x, z));
  look.passages(kit, relief, (x, z) => relief.isGround(x, z) && !relief.isInRoom(x, z));
}

/** What glimmers at the bottom of the pits: darkness, water or lava. */
export function floodPits(kit: Kit, relief: Relief, look: Style): void {
  for (const [x, z] of relief.squares()) {
    if (!relief.isOpen(x, z) || relief.isGround(x, z)) continue;
    const at: Triple = [x + 0.5, (BOTTOM + 0.5) * COURSE, z + 0.5];
    const paint = (point: Vector3) =>
      blend(...look.depths, noise((at[0] + point.x) * 2.2, 0, (at[2] - point.y) * 2.2) * 1.4);
    kit.add(new PlaneGeometry(1, 1, 3, 3), paint, { at, turn: FLAT, glow: 1 });
  }
}

export function buildWalls(kit: Kit, relief: Relief, look: Style): void {
  for (const [x, z] of relief.squares()) {
    const courses = relief.coursesAt(x, z);
    if (courses > 0) {
      const cut = { bevel: 0.09, rough: look.rough + 0.03, turn: FLAT, mottle: 0.12 };
      const at: Triple = [x + 0.5, courses * COURSE + cut.bevel, z + 0.5];
      const colour = kit.dice.pick(relief.isPillar(x, z) ? look.walls : look.caps);
      const paint = kit.dice.vary(colour, 0.04);
      if (look.bed)
        cobble(kit, [1, 1], paint, () => look.bed ?? paint, {
          ...cut,
          ...BOULDER,
          at: raised(at, BOULDER.bevel - cut.bevel),
        });
      else stone(kit, 1, 1, paint, { ...cut, at });
    }
    for (const facing of FACINGS) {
      for (let course = BOTTOM; course < Math.min(courses, TALL); course++) {
        layCourse(kit, relief, look, facing, [x, course, z]);
      }
    }
  }
}

/** Lays a whole run of stones, if one starts at this square. */
function layCourse(kit: Kit, relief: Relief, look: Style, facing: Facing, [x, course, z]: Triple): void {
  const { out, along, yaw } = facing;
  const shows = (step: number) => {
    const [atX, atZ] = [x + along[0] * step, z + along[1] * step];
    return relief.coursesAt(atX, atZ) > course && relief.coursesAt(atX + out[0], atZ + out[1]) <= course;
  };
  if (!shows(0) || shows(-1)) return;
  let length = 1;
  while (shows(length)) length++;

  const reach = 0.5 + (course < 0 ? 0 : PROUD);
  const { shortest, longest } = STONE_LENGTH;
  const isPlain = course < 0 || yaw !== 0;
  const stretch = course < 0 ? 2 : 1;
  const colours = course >= 0 && course < DADO_COURSES ? look.dado : look.walls;
  for (const [start, end] of lengthsOf(kit.dice, length, shortest * stretch, longest * stretch)) {
    const middle = (start + end) / 2 - 0.5;
    const at: Triple = [
      x + 0.5 + out[0] * reach + along[0] * middle,
      (course + 0.5) * COURSE - (course < 0 ? 0.04 : 0),
      z + 0.5 + out[1] * reach + along[1] * middle,
    ];
    const cut = { at, turn: [0, yaw, 0] as const, bevel: WALL_BEVEL, rough: look.rough / 2 + 0.015, mottle: 0.12 };
    stone(kit, end - start, COURSE, kit.dice.vary(kit.dice.pick(colours), 0.045), { ...cut, isPlain });
  }
}
