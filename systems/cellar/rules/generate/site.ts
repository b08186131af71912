/** A floor while it is being made: its tiles, and which of them are spoken for. */
import { type Room, type Terrain, type Tile, TILES } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import { centreOf } from '#systems/cellar/rules/terrain.ts';

export function tilesIn({ x: west, z: north, width, depth }: Room): Point[] {
  const tiles: Point[] = [];
  for (let z = north; z < north + depth; z++) {
    for (let x = west; x < west + width; x++) tiles.push(centreOf({ x, z }));
  }
  return tiles;
}

/** A negative margin shrinks it. */
export function grown({ x, z, width, depth }: Room, margin: number): Room {
  return { x: x - margin, z: z - margin, width: width + 2 * margin, depth: depth + 2 * margin };
}

export const squareAbout = ({ x, z }: Point, margin: number): Room =>
  grown({ x: Math.floor(x), z: Math.floor(z), width: 1, depth: 1 }, margin);

export class Site {
  private readonly width: number;
  /** Row after row. The outermost are all wall, so ground always has four neighbours. */
  private readonly tiles: Tile[];
  private readonly taken = new Set<number>();

  /** Solid rock, with these dug out of it. */
  constructor(spaces: readonly Room[]) {
    this.width = Math.max(...spaces.map((space) => space.x + space.width)) + 1;
    const depth = Math.max(...spaces.map((space) => space.z + space.depth)) + 1;
    this.tiles = Array<Tile>(this.width * depth).fill(TILES.wall);
    for (const space of spaces) this.fill(tilesIn(space), TILES.ground);
  }

  get terrain(): Terrain {
    const { tiles, width } = this;
    return Array.from({ length: tiles.length / width }, (_, z) => tiles.slice(z * width, (z + 1) * width).join(''));
  }

  at(point: Point): Tile {
    return this.tiles[this.indexOf(point)] ?? TILES.wall;
  }

  isFree(point: Point): boolean {
    return this.at(point) === TILES.ground && !this.taken.has(this.indexOf(point));
  }

  take(area: Room): void {
    for (const point of tilesIn(area)) this.taken.add(this.indexOf(point));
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

  /** Off the map, -1. */
  private indexOf({ x, z }: Point): number {
    return x < 0 || x >= this.width ? -1 : Math.floor(z) * this.width + Math.floor(x);
  }

  private fill(points: readonly Point[], tile: Tile): void {
    for (const point of points) this.tiles[this.indexOf(point)] = tile;
  }

  /** Floods a copy from one tile, and looks for ground that stayed dry. */
  private isInOnePiece(): boolean {
    const dry = [...this.tiles];
    const steps = [1, -1, this.width, -this.width];
    const front = [dry.indexOf(TILES.ground)];
    for (let index = front.pop(); index !== undefined; index = front.pop()) {
      dry[index] = TILES.wall;
      for (const step of steps) if (dry[index + step] === TILES.ground) front.push(index + step);
    }
    return !dry.includes(TILES.ground);
  }
}
