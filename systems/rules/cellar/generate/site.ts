/** A floor while it is being made: its tiles, and which of them are spoken for. */
import { type Room, type Terrain, TILES, type Tile } from '#components/data/cellar/floor-plan.ts';
import type { Point } from '#components/data/layout.ts';
import { centreOf, SIDES, tileAt, tilesOf } from '#rules/cellar/terrain.ts';
import { plus } from '#rules/cellar/vectors.ts';

export function tilesIn({ x, z, width, depth }: Room): Point[] {
  return Array.from({ length: Math.max(0, width) * Math.max(0, depth) }, (_, index) =>
    centreOf({ x: x + (index % width), z: z + Math.floor(index / width) }),
  );
}

/** A negative margin shrinks it. */
export function grown({ x, z, width, depth }: Room, margin: number): Room {
  return { x: x - margin, z: z - margin, width: width + 2 * margin, depth: depth + 2 * margin };
}

export const squareAbout = ({ x, z }: Point, margin: number): Room =>
  grown({ x: Math.floor(x), z: Math.floor(z), width: 1, depth: 1 }, margin);

export class Site {
  private readonly tiles: Tile[][];
  private readonly taken = new Set<number>();

  /** Solid rock, with these dug out of it. */
  constructor(spaces: readonly Room[]) {
    const width = Math.max(...spaces.map((space) => space.x + space.width)) + 1;
    const depth = Math.max(...spaces.map((space) => space.z + space.depth)) + 1;
    this.tiles = Array.from({ length: depth }, () => Array<Tile>(width).fill(TILES.wall));
    this.fill(spaces.flatMap(tilesIn), TILES.ground);
  }

  get terrain(): Terrain {
    return this.tiles.map((row) => row.join(''));
  }

  at(point: Point): Tile {
    return tileAt(this.tiles, point);
  }

  isFree(point: Point): boolean {
    return this.at(point) === TILES.ground && !this.taken.has(this.keyOf(point));
  }

  take(area: Room): void {
    for (const point of tilesIn(area)) if (this.at(point) !== TILES.wall) this.taken.add(this.keyOf(point));
  }

  /** Turns free ground into pits or walls, unless that would cut any of the rest off. Tells whether it did. */
  tryToBlock(areas: readonly Room[], tile: Tile): boolean {
    const points = areas.flatMap(tilesIn);
    if (!points.every((point) => this.isFree(point))) return false;
    this.fill(points, tile);
    if (this.isInOnePiece()) return true;
    this.fill(points, TILES.ground);
    return false;
  }

  private keyOf({ x, z }: Point): number {
    return Math.floor(z) * this.tiles[0].length + Math.floor(x);
  }

  private fill(points: readonly Point[], tile: Tile): void {
    for (const { x, z } of points) this.tiles[Math.floor(z)][Math.floor(x)] = tile;
  }

  private isInOnePiece(): boolean {
    const ground = tilesOf(this.tiles, TILES.ground);
    const reached = new Map([[this.keyOf(ground[0]), ground[0]]]);
    // The loop also meets the tiles that it adds.
    for (const point of reached.values()) {
      for (const step of SIDES) {
        const next = plus(point, step);
        if (this.at(next) === TILES.ground && !reached.has(this.keyOf(next))) reached.set(this.keyOf(next), next);
      }
    }
    return reached.size === ground.length;
  }
}
