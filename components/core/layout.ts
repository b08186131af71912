/** The shop's floor plan in metres, shared by walking and drawing. x runs right, z toward the viewer. */

export interface Point {
  readonly x: number;
  readonly z: number;
}

/** A rectangle with rounded corners; a circle when both half sizes are 0. */
export interface Obstacle extends Point {
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly radius: number;
}

export const CUSTOMER_RADIUS = 0.4;

/** Where a customer's centre may be. The front of the shop is the keeper's. */
export const WALKABLE = { left: -3.2, right: 4.2, back: -2.3, front: 0.2 } as const;

/** Just inside the door, and the step outside it where customers appear and vanish. */
export const DOORWAY: Point = { x: 3.3, z: -2.2 };
export const OUTSIDE: Point = { x: 3.3, z: -3.1 };

export const CAULDRON: Point = { x: -0.3, z: 0.85 };
export const INCENSE_BURNER: Point = { x: 4.3, z: 0.6 };

export const FURNITURE = {
  counter: { x: 3, z: 0.75, halfWidth: 1.6, halfDepth: 0.44, radius: 0 },
  // The pot's belly, not its fire pit: any wider, and two customers jam in the lane behind it.
  cauldron: { ...CAULDRON, halfWidth: 0, halfDepth: 0, radius: 0.9 },
  dresser: { x: 0.3, z: -2.5, halfWidth: 1.5, halfDepth: 0.4, radius: 0 },
  hearth: { x: -2.9, z: -2.1, halfWidth: 1.4, halfDepth: 0.7, radius: 0 },
  plant: { x: 2.15, z: -2.3, halfWidth: 0, halfDepth: 0, radius: 0.3 },
  barrel: { x: -4.05, z: -0.85, halfWidth: 0, halfDepth: 0, radius: 0.42 },
  workbench: { x: -3.98, z: 1.3, halfWidth: 0.43, halfDepth: 1.1, radius: 0 },
} as const satisfies Record<string, Obstacle>;

/** A place to stand, and what someone standing there looks at. */
export interface Spot extends Point {
  readonly use: 'counter' | 'browse' | 'wait';
  readonly lookAt: Point;
}

const VIEWER: Point = { x: 7.6, z: 16.9 };

export const SPOTS = {
  counterLeft: { use: 'counter', x: 1.8, z: -0.15, lookAt: VIEWER },
  counterMiddle: { use: 'counter', x: 2.95, z: -0.15, lookAt: VIEWER },
  counterRight: { use: 'counter', x: 4.1, z: -0.15, lookAt: VIEWER },
  dresserRight: { use: 'browse', x: 0.7, z: -1.7, lookAt: { x: -0.9, z: -2.6 } },
  dresserLeft: { use: 'browse', x: -0.2, z: -1.7, lookAt: { x: 0.8, z: -2.6 } },
  fireside: { use: 'wait', x: -2.2, z: 0.2, lookAt: VIEWER },
  window: { use: 'wait', x: -3.2, z: 0.1, lookAt: VIEWER },
} as const satisfies Record<string, Spot>;

export type SpotName = keyof typeof SPOTS;
export const SPOT_NAMES = Object.keys(SPOTS) as SpotName[];
