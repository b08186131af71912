/** A floor of the cellar as plain data. A tile is a metre square: column x and row z cover x to x + 1 and z to z + 1. */
import type { Point } from '#components/core/layout.ts';

export const TILES = { wall: '#', ground: '.', pit: ' ' } as const;
export type Tile = (typeof TILES)[keyof typeof TILES];

/** Rows of tiles, from the north. All that lies outside the rooms and corridors is wall. */
export type Terrain = readonly string[];

export const FLOOR_LOOKS = ['vaults', 'grotto', 'roots', 'crystal', 'forge'] as const;
export type FloorLook = (typeof FLOOR_LOOKS)[number];

/** A lift is a round platform. Within `LIFT_RADIUS` of its centre one stands on it; within `LIFT_REACH`, beside it. */
export const LIFT_RADIUS = 1;
export const LIFT_REACH = 3;

/** In tiles, from its north-west corner. */
export interface Room extends Point {
  readonly width: number;
  readonly depth: number;
}

/** Something of a sheet's row, at the centre of a tile. */
export interface Placed extends Point {
  readonly id: string;
}

export interface PlacedPot extends Point {
  /** The id of a row of loot, or empty. */
  readonly holds: string;
}

export interface PlacedTrap extends Placed {
  /** On the face of the nearest wall in line with the plate. Darts come from it. */
  readonly muzzle: Point;
}

export interface FloorPlan {
  readonly depth: number;
  readonly look: FloorLook;
  readonly terrain: Terrain;
  readonly rooms: readonly Room[];
  /** The lift on which the keeper arrives, and the one that goes on. */
  readonly start: Point;
  readonly lift: Point;
  readonly creatures: readonly Placed[];
  readonly pots: readonly PlacedPot[];
  readonly traps: readonly PlacedTrap[];
  readonly shrines: readonly Placed[];
  readonly weapons: readonly Placed[];
  readonly loot: readonly Placed[];
  readonly casket?: Point;
}

/** A third of the way down, the old floor is out of sight. */
const RIDE_PARTS = 3;

/** The tick of a ride of this length in which the next floor is made. */
export const floorChangesAt = (length: number): number => Math.max(1, Math.ceil(length / RIDE_PARTS));
