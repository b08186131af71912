/** The ways in which ground is laid: flagstones, floorboards, or cobbles in a bed that shows between them. */
import { type ColorRepresentation, PlaneGeometry, type Vector3 } from 'three';
import type { Dice } from '#render/kit/dice.ts';
import type { Kit } from '#render/kit/kit.ts';
import { blend, FLAT, noise } from '#render/kit/maths.ts';
import type { Pair, Triple } from '#render/kit/model.ts';
import type { Relief } from './relief.ts';
import { cobble, stone } from './stone.ts';

/** Lays every square that `covers` allows. */
export type Paving = (kit: Kit, relief: Relief, covers: (x: number, z: number) => boolean) => void;
type Colouring = (x: number, z: number, dice: Dice) => string;

const BEVEL = 0.045;
const BOARD = { rows: 2, shortest: 1.4, longest: 2.6 };

export const inPatches =
  (usual: string, other: string): Colouring =>
  (x, z, dice) =>
    noise(x * 0.4, 0, z * 0.4) + dice.jitter(0.25) > 0.2 ? other : usual;

export const chequered =
  (first: string, second: string): Colouring =>
  (x, z) =>
    (Math.floor(x) + Math.floor(z)) % 2 ? first : second;

/** Cuts each square in one of so many ways, across and down. Half a cut across makes one piece of two squares. */
function cutUp(cuts: readonly Pair[], lay: (kit: Kit, at: Triple, size: Pair) => void): Paving {
  return (kit, relief, covers) => {
    const laid = new Set<string>();
    const isFree = (x: number, z: number) => covers(x, z) && !laid.has(`${x} ${z}`);
    for (const [x, z] of relief.squares()) {
      if (!isFree(x, z)) continue;
      const [across, down] = kit.dice.pick(cuts);
      const isDouble = across < 1 && isFree(x + 1, z);
      if (isDouble) laid.add(`${x + 1} ${z}`);
      const columns = Math.ceil(across);
      const [width, depth] = [(isDouble ? 2 : 1) / columns, 1 / down];
      for (let piece = 0; piece < columns * down; piece++) {
        const [column, row] = [piece % columns, Math.floor(piece / columns)];
        lay(kit, [x + (column + 0.5) * width, 0, z + (row + 0.5) * depth], [width, depth]);
      }
    }
  };
}

export function flags(colourAt: Colouring, cuts: readonly Pair[]): Paving {
  return cutUp(cuts, (kit, at, [width, depth]) => {
    const colour = kit.dice.vary(colourAt(at[0], at[2], kit.dice), 0.03);
    stone(kit, width, depth, colour, { at, turn: FLAT, bevel: BEVEL, rough: 0.025, mottle: 0.1 });
  });
}

/** `bareness` runs from -1, for stones everywhere, to 1 for none. */
export function cobbles(colourAt: Colouring, beds: readonly [string, string], bareness: number): Paving {
  const cuts: Pair[] = [
    [1, 1],
    [1, 1],
    [1, 1],
    [0.5, 1],
    [1, 2],
  ];
  return cutUp(cuts, (kit, at, size) => {
    const [x, , z] = at;
    const bedAt = (point: Vector3): ColorRepresentation =>
      blend(...beds, noise((x + point.x) * 0.9, 3, (z - point.y) * 0.9) + 0.5);
    if (noise(x * 0.5, 7, z * 0.5) + kit.dice.jitter(0.3) < bareness)
      return kit.add(new PlaneGeometry(...size, Math.ceil(size[0])), bedAt, { at: [x, -BEVEL, z], turn: FLAT });
    const colour = kit.dice.vary(colourAt(x, z, kit.dice), 0.03);
    cobble(kit, size, colour, bedAt, { at, turn: FLAT, bevel: BEVEL, rough: 0.09 });
  });
}

export function boards(colours: readonly string[]): Paving {
  return (kit, relief, covers) => {
    const { dice } = kit;
    for (const [x, z] of relief.squares()) {
      if (!covers(x, z) || covers(x - 1, z)) continue;
      let length = 1;
      while (covers(x + length, z)) length++;
      for (let row = 0; row < BOARD.rows; row++) {
        for (const [start, end] of lengthsOf(dice, length, BOARD.shortest, BOARD.longest)) {
          const at: Triple = [x + (start + end) / 2, 0, z + (row + 0.5) / BOARD.rows];
          const cut = { at, turn: FLAT, bevel: 0.028, rough: 0.008, mottle: 0.1 };
          stone(kit, end - start, 1 / BOARD.rows, dice.vary(dice.pick(colours), 0.025), cut);
        }
      }
    }
  };
}

/** Breaks a run into pieces, with no sliver left at its end. */
export function* lengthsOf(dice: Dice, length: number, shortest: number, longest: number): Generator<Pair> {
  for (let start = 0; start < length; ) {
    const wanted = dice.between(shortest, longest);
    const end = length - start - wanted < shortest / 2 ? length : start + wanted;
    yield [start, end];
    start = end;
  }
}
