/** Where things stand in the room, in metres, for those that the floor plan has no need to know. */
import { Vector3 } from 'three';
import { CAULDRON, DOORWAY, FURNITURE, INCENSE_BURNER } from '#components/core/layout.ts';
import type { Placement, Triple } from './kit/model.ts';

export const EYE: Triple = [7.6, 8, 16.9];
export const BACK_WALL = -2.8;
export const LEFT_WALL = -4.6;
const COUNTER_TOP = 0.915;

export const WINDOW = { x: LEFT_WALL, z: 0.55, sill: 1.5, halfWidth: 0.8, straightHeight: 1.05 } as const;
export const TOWARD_SUN: Readonly<Vector3> = new Vector3(-1, 0.98, -0.36).normalize();

export const DOOR = { x: DOORWAY.x, z: BACK_WALL, halfWidth: 0.72, straightHeight: 1.9 } as const;
export const DOOR_BELL: Triple = [DOOR.x, 3.27, BACK_WALL + 0.42];

export const POT: Triple = [CAULDRON.x, 0, CAULDRON.z];
const STEEPING_POT: Triple = [1.55, 0, 1.85];

export interface Pot {
  readonly at: Triple;
  /** The middle of its liquid. */
  readonly surface: Triple;
  /** Its width as a share of the main cauldron's. */
  readonly size: number;
}

export const POTS = {
  main: { at: POT, surface: [POT[0], 1.44, POT[2]], size: 1 },
  steeping: { at: STEEPING_POT, surface: [STEEPING_POT[0], 0.84, STEEPING_POT[2]], size: 0.58 },
} as const satisfies Record<string, Pot>;
export type PotName = keyof typeof POTS;

export const CAT: Triple = [-2.55, 0, 1.15];
export const CAT_HEADING = 0.75;
export const BOOK: Triple = [FURNITURE.workbench.x + 0.1, 1.06, FURNITURE.workbench.z + 0.2];
export const COUNTER_BELL: Triple = [1.64, COUNTER_TOP, 0.98];
export const TILL: Triple = [1.62, COUNTER_TOP, 0.55];
export const TEAPOT: Triple = [4.02, COUNTER_TOP, 0.98];
export const CRATE: Triple = [2.85, 0, 1.6];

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
}

export interface LiveSite extends Site {
  /** Half the width and the whole height of what can be pointed at. */
  readonly reach: readonly [number, number];
}

/** Buildings that can be pointed at, and so are drawn afresh each frame. */
export const BUILDING_SITES: Readonly<Partial<Record<string, LiveSite>>> = {
  planter: { at: [-3.1, 0, 2.45], reach: [0.52, 0.8] },
  'planter-2': { at: [-1.95, 0, 2.48], reach: [0.52, 0.8] },
  'mushroom-log': { at: [-0.85, 0, 2.55], turn: [0, -0.1, 0], reach: [0.5, 0.66] },
  beehive: { at: [LEFT_WALL + 0.3, WINDOW.sill + 0.01, WINDOW.z], turn: [0, 0.7, 0], scale: 0.88, reach: [0.36, 0.66] },
  'incense-burner': { at: [INCENSE_BURNER.x + 0.08, COUNTER_TOP, INCENSE_BURNER.z], scale: 0.55, reach: [0.2, 0.5] },
  'second-cauldron': { at: STEEPING_POT, turn: [0, 0.35, 0], reach: [0.64, 0.92] },
};

const ON_CAULDRON: Site = { at: [CAULDRON.x, 1.5, CAULDRON.z] };

/** The hearth's tray on the mantel, and its towers: across, height, depth. */
export const MINIATURE: Triple = [FURNITURE.hearth.x - 0.12, 2.15, BACK_WALL + 0.88];
export const MINIATURE_TOWERS: readonly Triple[] = [
  [-0.4, 0.24, 0.04],
  [-0.2, 0.34, -0.05],
  [0, 0.2, 0.07],
  [0.2, 0.38, -0.05],
  [0.4, 0.26, 0.05],
];

export const ROSETTES: readonly Triple[] = [1.65, 2.1, 2.55, 3].map((y, index) => [
  2.06 + (index % 2) * 0.1,
  y,
  BACK_WALL + 0.3,
]);

/** Along the front of the dresser's upper shelves, from the middle outward. */
export const KEEPSAKE_PLACES: readonly Triple[] = [0.22, -0.22, 0.66, -0.66, 1.1, -1.1].flatMap((x) =>
  [1.76, 2.47].map((y): Triple => [FURNITURE.dresser.x + x, y, BACK_WALL + 0.56]),
);

export const LIFT: Triple = [-2.88, 0, -0.45];
export const DESK: Triple = [2.45, 0, 2.55];

/** A star on the door's arch for each rank, from the top outward. */
export const RANK_STARS = ([1, 2, 3, 4, 5, 6, 7, 8] as const).map((rank) => `rank-star-${rank}` as const);

function onArch(index: number): Site {
  const angle = (index % 2 === 0 ? -1 : 1) * (Math.floor(index / 2) + 0.5) * 0.42;
  const radius = DOOR.halfWidth + 0.17;
  const at: Triple = [
    DOOR.x + Math.sin(angle) * radius,
    DOOR.straightHeight + Math.cos(angle) * radius,
    BACK_WALL + 0.36,
  ];
  return { at, turn: [0, 0.25, -angle] };
}

export const forEachRankStar = <Value>(valueOf: (index: number) => Value) =>
  Object.fromEntries(RANK_STARS.map((name, index) => [name, valueOf(index)])) as Record<
    (typeof RANK_STARS)[number],
    Value
  >;

/** Buildings that only stand there, the desk, and the festival's bunting. They are lit where they stand, and drawn as one. */
export const FURNISHING_SITES = {
  'copper-rim': ON_CAULDRON,
  'silver-rim': ON_CAULDRON,
  'gold-rim': ON_CAULDRON,
  'wall-shelf': { at: [LEFT_WALL, 1.85, 2.05], turn: [0, Math.PI / 2, 0] },
  'tall-shelf': { at: [4.52, 0, BACK_WALL + 0.1] },
  'cold-box': { at: [3.85, 0, 1.5] },
  'frost-rune': { at: [3.85, 0.29, 1.785] },
  'music-box': { at: [-3.78, 0.98, 2.2], turn: [0, 0.5, 0], scale: 0.9 },
  'welcome-mat': { at: [DOOR.x, 0, BACK_WALL + 0.62] },
  'tip-jar': { at: [3.68, COUNTER_TOP, 0.52], turn: [0, 0.3, 0], scale: 0.95 },
  horseshoe: { at: [DOOR.x + 0.68, 3.32, BACK_WALL + 0.12], turn: [0, 0, -0.15] },
  'shop-sign': { at: [4.7, 3.3, BACK_WALL + 0.1] },
  'fairy-lamp': { at: [LEFT_WALL - 0.15, 3.8, 3.1] },
  'guild-banner': { at: [-1.78, 3.72, BACK_WALL + 0.4] },
  orrery: { at: [0.3, 3.23, BACK_WALL + 0.55], scale: 0.95 },
  'golden-cat': { at: [-2.14, 2.15, BACK_WALL + 0.88], turn: [0, 0.3, 0], scale: 0.85 },
  desk: { at: DESK, turn: [0, 0.3, 0] },
  ...forEachRankStar(onArch),
  lift: { at: LIFT },
  'miners-lamp': { at: [LIFT[0] - 0.68, 1.75, LIFT[2]], scale: 0.85 },
  'ore-chest': { at: [-4.05, 0, 2.62], turn: [0, 0.1, 0], scale: 0.85 },
  'iron-scales': { at: [0.45, 0, 2.6], turn: [0, 0.3, 0] },
  'wardens-heart': { at: [1.3, 0, 2.72] },
  bunting: { at: [0, 0, 0] },
} as const satisfies Record<string, Site>;
export type Furnishing = keyof typeof FURNISHING_SITES;
