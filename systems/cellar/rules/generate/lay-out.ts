/** The first step of a floor: rooms on a grid of plots, grown as a tree, and the corridors between them. */
import type { Room } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import { FOUR_WAYS } from '#systems/cellar/rules/terrain.ts';
import { plus } from '#systems/cellar/rules/vectors.ts';
import { between, type Dice, happens, shuffled } from '#systems/core/rules/index.ts';

const PLOTS = { across: 4, down: 3 };
const PLOT = { width: 17, depth: 15 };
const SMALLEST = { width: 9, depth: 8 };
const LARGEST = { width: 13, depth: 11 };
const ARENA = { width: 15, depth: 13 };
const CORRIDOR_WIDTH = 3;
/** Percents: that a room continues the way instead of branching off, and that two neighbours get a second way. */
const GOES_ON = 70;
const LOOPS = 35;

interface Layout {
  /** The keeper arrives in the first. */
  readonly rooms: readonly Room[];
  /** The one farthest from the first. */
  readonly lastRoom: Room;
  readonly corridors: readonly Room[];
}

interface Plot extends Point {
  readonly parent: number | null;
  readonly steps: number;
}

const isSame = (first: Point, second: Point) => first.x === second.x && first.z === second.z;
const isOnGrid = ({ x, z }: Point) => x >= 0 && x < PLOTS.across && z >= 0 && z < PLOTS.down;

function growPlots(dice: Dice, count: number, branches: boolean): Plot[] {
  const first = { x: between(dice, 0, PLOTS.across - 1), z: between(dice, 0, PLOTS.down - 1) };
  const plots: Plot[] = [{ ...first, parent: null, steps: 0 }];
  while (plots.length < Math.min(count, PLOTS.across * PLOTS.down)) {
    const latest = plots.length - 1;
    const parents = shuffled(dice, [...plots.keys()]);
    if (!branches || happens(dice, GOES_ON)) parents.unshift(latest);
    const steps = shuffled(dice, FOUR_WAYS);
    const options = parents.flatMap((parent) =>
      steps.map((step) => ({ ...plus(plots[parent], step), parent, steps: plots[parent].steps + 1 })),
    );
    plots.push(options.filter((plot) => isOnGrid(plot) && !plots.some((taken) => isSame(taken, plot)))[0]);
  }
  const corner = { x: Math.min(...plots.map(({ x }) => x)), z: Math.min(...plots.map(({ z }) => z)) };
  return plots.map((plot) => ({ ...plot, x: plot.x - corner.x, z: plot.z - corner.z }));
}

/** Every room covers the middle of its plot, so that neighbours face each other along a corridor's width at least. */
function startWithin(dice: Dice, plotSize: number, size: number): number {
  const middle = (plotSize - CORRIDOR_WIDTH) / 2;
  return between(dice, Math.max(1, middle + CORRIDOR_WIDTH + 1 - size), Math.min(middle - 1, plotSize - 1 - size));
}

function roomOn(dice: Dice, plot: Point, isArena: boolean): Room {
  const width = isArena ? ARENA.width : between(dice, SMALLEST.width, LARGEST.width);
  const depth = isArena ? ARENA.depth : between(dice, SMALLEST.depth, LARGEST.depth);
  const x = plot.x * PLOT.width + startWithin(dice, PLOT.width, width);
  const z = plot.z * PLOT.depth + startWithin(dice, PLOT.depth, depth);
  return { x, z, width, depth };
}

const flipped = ({ x, z, width, depth }: Room): Room => ({ x: z, z: x, width: depth, depth: width });

function corridorAcross(dice: Dice, first: Room, second: Room): Room {
  const [west, east] = first.x < second.x ? [first, second] : [second, first];
  const northmost = Math.max(west.z, east.z) + 1;
  const southmost = Math.min(west.z + west.depth, east.z + east.depth) - 1 - CORRIDOR_WIDTH;
  const x = west.x + west.width;
  return { x, z: between(dice, northmost, southmost), width: east.x - x, depth: CORRIDOR_WIDTH };
}

export function layOut(dice: Dice, roomCount: number, hasArena: boolean): Layout {
  const plots = growPlots(dice, roomCount, !hasArena);
  const last = plots.findLastIndex(({ steps }) => steps === Math.max(...plots.map((plot) => plot.steps)));
  const rooms = plots.map((plot, index) => roomOn(dice, plot, hasArena && index === last));

  const corridors: Room[] = [];
  for (const [index, plot] of plots.entries()) {
    for (const [earlier, other] of plots.slice(0, index).entries()) {
      const isNeighbour = FOUR_WAYS.some((step) => isSame(plus(plot, step), other));
      // No second way leads to the lift, which would cut the floor short.
      const mayLoop = isNeighbour && index !== last && earlier !== last;
      if (plot.parent !== earlier && !(mayLoop && happens(dice, LOOPS))) continue;
      const [from, to] = [rooms[index], rooms[earlier]];
      corridors.push(
        plot.z === other.z ? corridorAcross(dice, from, to) : flipped(corridorAcross(dice, flipped(from), flipped(to))),
      );
    }
  }
  return { rooms, lastRoom: rooms[last], corridors };
}
