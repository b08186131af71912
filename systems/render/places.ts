/** Where things stand in the room, in metres, for those that the floor plan has no need to know. */
import { Vector3 } from 'three';
import { CAULDRON, DOORWAY, FURNITURE, INCENSE_BURNER } from '#components/data/layout.ts';
import type { Placement, Triple } from './kit/model.ts';

export const EYE: Triple = [7.6, 8, 16.9];
export const BACK_WALL = -2.8;
export const LEFT_WALL = -4.6;
export const COUNTER_TOP = 0.915;

export const WINDOW = { x: LEFT_WALL, z: 0.55, sill: 1.5, halfWidth: 0.8, straightHeight: 1.05 } as const;
export const TOWARD_SUN: Readonly<Vector3> = new Vector3(-1, 0.98, -0.36).normalize();

export const DOOR = { x: DOORWAY.x, z: BACK_WALL, halfWidth: 0.72, straightHeight: 1.9 } as const;
export const DOOR_BELL: Triple = [DOOR.x, 3.27, BACK_WALL + 0.42];

export const POT: Triple = [CAULDRON.x, 0, CAULDRON.z];
export const STEEPING_POT: Triple = [-2.35, 0, 1.15];

export interface Pot {
  readonly at: Triple;
  /** The middle of its liquid. */
  readonly surface: Triple;
  /** Its width as a share of the main cauldron's. */
  readonly size: number;
}

export const POTS = {
  main: { at: POT, surface: [POT[0], 1.44, POT[2]], size: 1 },
  steeping: { at: STEEPING_POT, surface: [STEEPING_POT[0], 0.98, STEEPING_POT[2]], size: 0.58 },
} as const satisfies Record<string, Pot>;
export type PotName = keyof typeof POTS;

export const CAT: Triple = [-2.55, 0, 1.15];
export const BOOK: Triple = [FURNITURE.workbench.x + 0.1, 1.06, FURNITURE.workbench.z + 0.2];
export const COUNTER_BELL: Triple = [1.64, COUNTER_TOP, 0.98];
export const TILL: Triple = [1.62, COUNTER_TOP, 0.55];
export const TEAPOT: Triple = [4.02, COUNTER_TOP, 0.98];
export const CRATE: Triple = [1.85, 0, 1.68];

export const RACK: Triple = [2.78, COUNTER_TOP, 0.98];
export const RACK_SLOTS = 8;

/** Where a bottle stands on the rack. Slots zigzag, so that every bottle shows. */
export function rackSlot(slot: number): Triple {
  return [RACK[0] + (slot - (RACK_SLOTS - 1) / 2) * 0.195, RACK[1] + 0.04, RACK[2] + (slot % 2 ? -0.085 : 0.085)];
}

export const PLANTER_HERBS = 3;

export interface Site extends Placement {
  readonly scale?: number;
  readonly at: Triple;
  /** Half the width and the whole height of what can be pointed at; none when it is part of the cauldron. */
  readonly reach?: readonly [number, number];
}

export const BUILDING_SITES: Readonly<Partial<Record<string, Site>>> = {
  planter: { at: [-2.95, 0, 2.42], reach: [0.52, 0.8] },
  'planter-2': { at: [-1.72, 0, 2.45], reach: [0.52, 0.8] },
  'incense-burner': { at: [INCENSE_BURNER.x + 0.08, COUNTER_TOP, INCENSE_BURNER.z], scale: 0.55, reach: [0.2, 0.5] },
  'copper-rim': { at: [CAULDRON.x, 1.5, CAULDRON.z] },
  'silver-rim': { at: [CAULDRON.x, 1.5, CAULDRON.z] },
};
