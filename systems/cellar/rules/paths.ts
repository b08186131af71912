/** Finds a way over a floor's tiles, round walls and pits. */
import createGraph from 'ngraph.graph';
import { aStar, type PathFinder } from 'ngraph.path';
import { type Terrain, TILES } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import { distance } from '#systems/core/rules/index.ts';
import { canSee, canWalk, centreOf, nearestGround, NEIGHBOURS, tileAt, tilesOf } from './terrain.ts';
import { plus } from './vectors.ts';

/** A tile beside a wall or a pit costs this much more, so that wide creatures keep to the middle. */
const EDGE_COST = 1.8;
const ROW_STRIDE = 1000;
const LATER_NEIGHBOURS: readonly Point[] = [
  { x: 1, z: 0 },
  { x: -1, z: 1 },
  { x: 0, z: 1 },
  { x: 1, z: 1 },
];
/** How many waypoints ahead a walker looks for a short cut. */
const LOOK_AHEAD = 4;
const ARRIVED = 0.3;

interface Walker {
  readonly radius: number;
  readonly flies: boolean;
}

interface Node extends Point {
  readonly cost: number;
}

const idOf = ({ x, z }: Point) => Math.floor(z) * ROW_STRIDE + Math.floor(x);

function buildFinder(terrain: Terrain, flies: boolean): PathFinder<Node> {
  const isOpen = (point: Point) =>
    tileAt(terrain, point) === TILES.ground || (flies && tileAt(terrain, point) === TILES.pit);
  const tiles = [...tilesOf(terrain, TILES.ground), ...(flies ? tilesOf(terrain, TILES.pit) : [])];
  const graph = createGraph<Node>();
  for (const tile of tiles) {
    const isInner = NEIGHBOURS.every((step) => isOpen(plus(tile, step)));
    graph.addNode(idOf(tile), { ...tile, cost: isInner ? 1 : EDGE_COST });
  }
  for (const tile of tiles) {
    for (const next of LATER_NEIGHBOURS.map((step) => plus(tile, step))) {
      const cutsNoCorner = isOpen({ x: next.x, z: tile.z }) && isOpen({ x: tile.x, z: next.z });
      if (isOpen(next) && cutsNoCorner) graph.addLink(idOf(tile), idOf(next));
    }
  }
  return aStar(graph, {
    distance: (from, to) => distance(from.data, to.data) * to.data.cost,
    heuristic: (from, to) => distance(from.data, to.data),
  });
}

/** A finder follows from the terrain alone, and goes when that does. */
const FINDERS = { walking: new WeakMap<Terrain, PathFinder<Node>>(), flying: new WeakMap<Terrain, PathFinder<Node>>() };

/** The centres of the tiles on the way, without the first. Empty if there is none. */
export function findPath(terrain: Terrain, from: Point, to: Point, flies: boolean): Point[] {
  const [start, goal] = [from, to].map((point) => nearestGround(terrain, point));
  if (tileAt(terrain, start) !== TILES.ground) return [];
  const finders = flies ? FINDERS.flying : FINDERS.walking;
  const finder = finders.get(terrain) ?? buildFinder(terrain, flies);
  finders.set(terrain, finder);
  const goalToStart = finder.find(idOf(start), idOf(goal));
  return goalToStart
    .slice(0, -1)
    .map(({ data }) => centreOf(data))
    .reverse();
}

export function hasStraightWay(terrain: Terrain, from: Point, to: Point, { radius, flies }: Walker): boolean {
  const margin = Math.min(radius, ARRIVED) / 2;
  return flies ? canSee(terrain, from, to) : canWalk(terrain, from, to, margin);
}

/** What is left of a path, without the waypoints that have been reached or can be cut. */
export function restOfPath(terrain: Terrain, from: Point, path: readonly Point[], radius: number): readonly Point[] {
  const cut = path.slice(0, LOOK_AHEAD).findLastIndex((point) => canWalk(terrain, from, point, radius));
  const rest = cut > 0 ? path.slice(cut) : path;
  return rest.length > 0 && distance(from, rest[0]) < ARRIVED ? rest.slice(1) : rest;
}
