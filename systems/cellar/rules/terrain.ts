/** What a floor's tiles allow: standing, seeing and sliding along walls. */
import { type Terrain, type Tile, TILES } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import { distance } from '#systems/core/rules/index.ts';
import { between } from '#systems/customers/rules/index.ts';
import { minus, plus, times, unit } from './vectors.ts';

/** Metres between two probes of a line, and the longest stride of a slide: less than any body is wide. */
const PROBE_STEP = 0.25;
export const HALF_TILE = 0.5;
/** How near a careful walker’s centre comes to a pit. */
const BRINK = 0.3;

export const FOUR_WAYS: readonly Point[] = [
  { x: 1, z: 0 },
  { x: -1, z: 0 },
  { x: 0, z: 1 },
  { x: 0, z: -1 },
];

const CORNERS: readonly Point[] = [
  { x: 1, z: 1 },
  { x: -1, z: 1 },
  { x: 1, z: -1 },
  { x: -1, z: -1 },
];

export const NEIGHBOURS: readonly Point[] = [...FOUR_WAYS, ...CORNERS];

export function tileAt(terrain: Terrain, { x, z }: Point): Tile {
  return (terrain[Math.floor(z)]?.[Math.floor(x)] ?? TILES.wall) as Tile;
}

export const centreOf = ({ x, z }: Point): Point => ({ x: Math.floor(x) + HALF_TILE, z: Math.floor(z) + HALF_TILE });

/** The centre of every tile of this kind. */
export function tilesOf(terrain: Terrain, tile: Tile): Point[] {
  const found: Point[] = [];
  for (let z = 0; z < terrain.length; z++) {
    for (let x = 0; x < terrain[z].length; x++) if (terrain[z][x] === tile) found.push(centreOf({ x, z }));
  }
  return found;
}

/** The tiles under the corners of a square about a point. */
export function tilesAround(terrain: Terrain, point: Point, margin: number): Tile[] {
  return CORNERS.map((corner) => tileAt(terrain, plus(point, times(corner, margin))));
}

function isAllAlong(from: Point, to: Point, isFine: (point: Point) => boolean): boolean {
  const steps = Math.ceil(distance(from, to) / PROBE_STEP);
  for (let step = 1; step <= steps; step++) if (!isFine(between(from, to, step / steps))) return false;
  return true;
}

export function canSee(terrain: Terrain, from: Point, to: Point): boolean {
  return isAllAlong(from, to, (point) => tileAt(terrain, point) !== TILES.wall);
}

/** In a straight line, with ground to spare on all sides. */
export function canWalk(terrain: Terrain, from: Point, to: Point, margin: number): boolean {
  return isAllAlong(from, to, (point) => tilesAround(terrain, point, margin).every((tile) => tile === TILES.ground));
}

export function nearestGround(terrain: Terrain, point: Point): Point {
  if (tileAt(terrain, point) === TILES.ground) return point;
  const nearer = (best: Point, tile: Point) => (distance(point, tile) < distance(point, best) ? tile : best);
  const [first = point, ...others] = tilesOf(terrain, TILES.ground);
  return others.reduce(nearer, first);
}

function pushedOut(terrain: Terrain, start: Point, radius: number, solid: Tile): Point {
  let point = start;
  for (let z = Math.floor(start.z - radius); z <= start.z + radius; z++) {
    for (let x = Math.floor(start.x - radius); x <= start.x + radius; x++) {
      if (tileAt(terrain, { x, z }) !== solid) continue;
      const nearest = { x: Math.min(Math.max(point.x, x), x + 1), z: Math.min(Math.max(point.z, z), z + 1) };
      const gap = distance(point, nearest);
      if (gap > 0 && gap < radius) point = plus(nearest, times(unit(minus(point, nearest)), radius));
    }
  }
  return point;
}

/** Where a disc ends that tries to move so far. One that minds pits stops at their edge too. */
export function slide(terrain: Terrain, from: Point, move: Point, radius: number, mindsPits: boolean): Point {
  const steps = Math.ceil(distance(from, plus(from, move)) / PROBE_STEP);
  let point = from;
  for (let step = 0; step < steps; step++) {
    let next = plus(point, times(move, 1 / steps));
    if (mindsPits) next = pushedOut(terrain, next, Math.min(radius, BRINK), TILES.pit);
    next = pushedOut(terrain, next, radius, TILES.wall);
    const tile = tileAt(terrain, next);
    if (tile === TILES.wall || (mindsPits && tile === TILES.pit)) break;
    point = next;
  }
  return point;
}
