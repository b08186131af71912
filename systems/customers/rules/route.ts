/** Plans a way round the furniture and the places that others take up. */
import createGraph, { type Graph } from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { OUTSIDE, type Point, WALKABLE } from '#components/core/layout.ts';
import { distance } from '#systems/core/rules/index.ts';
import { between, isCrowded, isOpenFloor } from './floor.ts';

const CELL = 0.2;
const SIGHT_STEP = 0.05;
/** Squeezing past someone costs more than any detour, but is still a way when there is no other. */
const SQUEEZE_COST = 50;
const EARLIER_NEIGHBOURS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
];

interface Cell extends Point {
  readonly id: string;
}

function buildGrid(): { graph: Graph<Point>; cells: Cell[] } {
  const graph = createGraph<Point>();
  const cells: Cell[] = [];
  for (let column = Math.ceil(WALKABLE.left / CELL); column * CELL <= WALKABLE.right; column++) {
    for (let row = Math.ceil(OUTSIDE.z / CELL); row * CELL <= WALKABLE.front; row++) {
      const cell = { id: `${column} ${row}`, x: column * CELL, z: row * CELL };
      if (!isOpenFloor(cell)) continue;
      cells.push(cell);
      graph.addNode(cell.id, cell);
      for (const [across, along] of EARLIER_NEIGHBOURS) {
        const neighbour = graph.getNode(`${column + across} ${row + along}`);
        if (neighbour && isClear(cell, neighbour.data, [])) graph.addLink(cell.id, neighbour.id);
      }
    }
  }
  return { graph, cells };
}

let builtGrid: ReturnType<typeof buildGrid> | undefined;
/** Built for the first walk, so that the title screen need not wait for it. */
const grid = () => (builtGrid ??= buildGrid());

function nearestCell(point: Point): Cell {
  return grid().cells.reduce((best, cell) => (distance(point, cell) < distance(point, best) ? cell : best));
}

/** Points along a walk, its start left out. */
export function footprints(start: Point, waypoints: readonly Point[], spacing = SIGHT_STEP): Point[] {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1] ?? start;
    const steps = Math.ceil(distance(from, to) / spacing);
    return Array.from({ length: steps }, (_, taken) => between(from, to, (taken + 1) / steps));
  });
}

function isClear(from: Point, to: Point, others: readonly Point[]): boolean {
  return footprints(from, [to]).every((point) => isOpenFloor(point) && !isCrowded(point, others));
}

/** Drops every corner that can be cut. */
function straightened(start: Point, path: readonly Point[], others: readonly Point[]): Point[] {
  const corners: Point[] = [];
  for (const [index, point] of path.entries()) {
    const next = path[index + 1];
    if (!next || !isClear(corners.at(-1) ?? start, next, others)) corners.push({ x: point.x, z: point.z });
  }
  return corners;
}

/** Waypoints, of which the last is the goal. */
export function planRoute(start: Point, goal: Point, others: readonly Point[]): Point[] {
  const finder = aStar(grid().graph, {
    distance: (from, to) => distance(from.data, to.data) * (isCrowded(to.data, others) ? SQUEEZE_COST : 1),
    heuristic: (from, to) => distance(from.data, to.data),
  });
  const goalToStart = finder.find(nearestCell(start).id, nearestCell(goal).id);
  return straightened(start, [...goalToStart.map((node) => node.data).reverse(), goal], others);
}
