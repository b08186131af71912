/** How high each square metre of a floor is built. Walls are cut away wherever they could hide the ground. */
import { type FloorPlan, TILES } from '#components/cellar/floor-plan.ts';

/** All that the floor builder needs to know of a floor. */
export type FloorOutline = Pick<FloorPlan, 'terrain' | 'look' | 'rooms' | 'start' | 'lift'>;

/** The height of one row of stones, in metres. */
export const COURSE = 0.44;
export const TALL = 5;
/** How far the plinth and the sides of a pit reach down before the dark takes them. */
export const BOTTOM = -4;
/** A wall's courses, by how many squares lie between it and open ground behind it. */
const CUTAWAY = [1, 2, 4];
const LIFT_CLEARANCE = 2;

export const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, z] as const));

export class Relief {
  readonly width;

  constructor(readonly outline: FloorOutline) {
    this.width = outline.terrain[0].length;
  }

  isOpen(x: number, z: number): boolean {
    return this.tileAt(x, z) !== TILES.wall;
  }

  isGround(x: number, z: number): boolean {
    return this.tileAt(x, z) === TILES.ground;
  }

  isInRoom(x: number, z: number): boolean {
    return this.outline.rooms.some(
      (room) => x >= room.x && x < room.x + room.width && z >= room.z && z < room.z + room.depth,
    );
  }

  isByLift(x: number, z: number): boolean {
    const { start, lift } = this.outline;
    return [start, lift].some((place) => Math.hypot(place.x - x - 0.5, place.z - z - 0.5) < LIFT_CLEARANCE);
  }

  isWall(x: number, z: number): boolean {
    return !this.isOpen(x, z) && AROUND.some(([across, down]) => this.isOpen(x + across, z + down));
  }

  isPillar(x: number, z: number): boolean {
    return AROUND.filter(([across, down]) => !this.isOpen(x + across, z + down)).length === 1 && !this.isOpen(x, z);
  }

  coursesAt(x: number, z: number): number {
    if (this.isGround(x, z)) return 0;
    if (!this.isWall(x, z)) return BOTTOM;
    return CUTAWAY.find((_, gap) => this.isOpen(x, z - 1 - gap)) ?? TALL;
  }

  /** Every square, and a border, which the walls of a room at the edge need. */
  *squares(border = 1): Generator<readonly [x: number, z: number]> {
    for (let z = -border; z < this.outline.terrain.length + border; z++) {
      for (let x = -border; x < this.width + border; x++) yield [x, z];
    }
  }

  private tileAt(x: number, z: number): string {
    return this.outline.terrain[z]?.[x] ?? TILES.wall;
  }
}
