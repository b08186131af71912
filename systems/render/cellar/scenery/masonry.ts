/** Lays the flagstones of a floor, and the stones of every wall, plinth and pit side that can be seen. */
import { PlaneGeometry, type Vector3 } from 'three';
import type { Kit } from '#render/kit/kit.ts';
import { blend, FLAT, noise, QUARTER_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import type { Style } from './looks.ts';
import { BOTTOM, COURSE, type Relief, TALL } from './relief.ts';
import { stone } from './stone.ts';

/** The camera never sees a face that looks away from it. */
const FACINGS = [
  { out: [0, 1], along: [1, 0], yaw: 0 },
  { out: [1, 0], along: [0, 1], yaw: QUARTER_TURN },
  { out: [-1, 0], along: [0, 1], yaw: -QUARTER_TURN },
] as const;
type Facing = (typeof FACINGS)[number];

const WALL_BEVEL = 0.06;
const STONE_LENGTH = { shortest: 0.65, longest: 1.25 };
/** Stones stand this far proud, so that their grooves meet at a corner. */
const PROUD = WALL_BEVEL * 1.1;

export function pave(kit: Kit, relief: Relief, look: Style): void {
  const { dice } = kit;
  const laid = new Set<string>();
  const isFree = (x: number, z: number) => relief.isGround(x, z) && !laid.has(`${x} ${z}`);
  const flag = (x: number, z: number, width: number, depth: number) => {
    const at: Triple = [x + width / 2, 0, z + depth / 2];
    const colour = dice.vary(look.flagAt(at[0], at[2], dice), 0.035);
    stone(kit, width, depth, colour, { at, turn: FLAT, bevel: 0.045, rough: look.rough, mottle: 0.1 });
  };
  for (const [x, z] of relief.squares()) {
    if (!isFree(x, z)) continue;
    const [across, down] = dice.pick(look.cuts);
    if (across < 1 && isFree(x + 1, z)) laid.add(`${x + 1} ${z}`);
    const width = laid.has(`${x + 1} ${z}`) ? 2 : 1;
    const columns = Math.ceil(across);
    for (let piece = 0; piece < columns * down; piece++) {
      flag(x + (piece % columns) / columns, z + Math.floor(piece / columns) / down, width / columns, 1 / down);
    }
  }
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
      stone(kit, 1, 1, kit.dice.vary(colour, 0.04), { ...cut, at });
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
  for (let start = 0; start < length; ) {
    const wanted = kit.dice.between(shortest, longest) * (course < 0 ? 1.5 : 1);
    const end = length - start - wanted < shortest / 2 ? length : start + wanted;
    const middle = (start + end) / 2 - 0.5;
    const at: Triple = [
      x + 0.5 + out[0] * reach + along[0] * middle,
      (course + 0.5) * COURSE - (course < 0 ? 0.04 : 0),
      z + 0.5 + out[1] * reach + along[1] * middle,
    ];
    const cut = { at, turn: [0, yaw, 0] as const, bevel: WALL_BEVEL, rough: look.rough / 2 + 0.015, mottle: 0.12 };
    stone(kit, end - start, COURSE, kit.dice.vary(kit.dice.pick(look.walls), 0.045), cut);
    start = end;
  }
}
