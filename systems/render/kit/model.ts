/** The plain data that modelling produces. It crosses from the worker to the page, so it holds no three.js objects. */

export type Triple = readonly [number, number, number];
export type Pair = readonly [number, number];

/** Position, rotation (radians, applied roll, then pitch, then yaw) and size, relative to the enclosing group. */
export interface Placement {
  readonly at?: Triple;
  readonly turn?: Triple;
  readonly scale?: number | Triple;
}

/** The share of their faces that round parts keep. */
export const DETAILS = { fine: 1, coarse: 0.6 } as const;
export type Detail = keyof typeof DETAILS;

export const MAX_JOINTS = 17;

export type JointName =
  | 'root'
  | 'body'
  | 'head'
  | 'tail'
  | 'eyes'
  | 'happyEyes'
  | 'smile'
  | 'grin'
  | 'frown'
  | `${'left' | 'right'}${'Arm' | 'Leg' | 'Wing'}`
  | 'cup'
  | 'bottle'
  | 'hinge'
  | `${'herb' | 'charm'}${number}`;

/** A rigid part that can move. Parents come before their children. */
export interface Joint {
  readonly name: JointName;
  readonly parent: number;
  /** The joint's frame in the model, as the elements of a matrix. */
  readonly rest: readonly number[];
}

/** How the shader recolours a vertex: not at all, by the figure's tint, or by the sky (see `skyPaint`). */
export const DYES = { none: 0, tint: 1, sky: 2 } as const;

export interface Shape {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly colours: Float32Array;
  /** Four a vertex: glow, gloss, joint, dye. */
  readonly surfaces: Float32Array;
  readonly indices: Uint32Array;
  /** The triangles that block light. */
  readonly casters: Uint32Array;
  readonly joints: readonly Joint[];
}

/** Lamps whose colour changes in play are baked as weights, in this order. */
export const CHANNELS = ['fire', 'brew', 'sun', 'sky'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Lamp {
  readonly at: Triple;
  /** Linear colour, or the channel that gives it. */
  readonly colour: Triple | Channel;
  readonly power: number;
  readonly reach: number;
  /** Radius of the source; it softens shadows. */
  readonly softness: number;
}

export interface Halo {
  readonly at: Triple;
  readonly colour: string;
  readonly size: number;
  readonly strength: number;
}

export interface Flame {
  readonly at: Triple;
  readonly height: number;
  readonly underPot: boolean;
}

/** A shape that moves, and so is lit as it is drawn. Only its own ambient occlusion is baked. */
export interface MovingModel extends Shape {
  readonly openness: Float32Array;
}

/** A shape that stays where it was lit. */
export interface BakedModel extends Shape {
  /** Three a vertex: light from the lamps that never change. */
  readonly steadyLight: Float32Array;
  /** Four a vertex: how much of each channel arrives. */
  readonly channelLight: Float32Array;
}

export type Model = MovingModel | BakedModel;
