/** Small helpers for laying shapes out and colouring them. */
import { Color, type ColorRepresentation, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Placement, Triple } from './model.ts';

export const HALF_TURN = Math.PI;
export const QUARTER_TURN = Math.PI / 2;
export const FULL_TURN = Math.PI * 2;
/** Steps of this angle never line up, so they scatter things evenly. */
export const GOLDEN_ANGLE = 2.39996;

/** Lays a shape that faces the viewer on its back. */
export const FLAT: Triple = [-QUARTER_TURN, 0, 0];
export const SIDES = [-1, 1] as const;

/** Calls back `count` times, with the angle that spreads the calls around a circle. */
export function repeat(count: number, each: (index: number, angle: number) => void): void {
  for (let index = 0; index < count; index++) each(index, (index / count) * FULL_TURN);
}

/** A point on a level circle. Angle 0 is toward the viewer. */
export function around(angle: number, radius: number, height = 0): Triple {
  return [Math.sin(angle) * radius, height, Math.cos(angle) * radius];
}

export function blend(from: ColorRepresentation, to: ColorRepresentation, share: number): Color {
  return new Color(from).lerp(new Color(to), MathUtils.clamp(share, 0, 1));
}

/** A paint that runs from one colour at the height `low` to another at `high`. */
export function gradient(from: ColorRepresentation, to: ColorRepresentation, low: number, high: number) {
  return ({ y }: Vector3): Color => blend(from, to, (y - low) / (high - low));
}

/** For the `sky` dye: the sky's colour at a height from 0 (horizon) to 1, times a brightness. */
export function skyPaint(height: number, brightness = 1): Color {
  return new Color(MathUtils.clamp(height, 0, 1), brightness, 0);
}

/** Smooth noise between -1 and 1. */
export function noise(x: number, y: number, z: number): number {
  const first = Math.sin(x * 1.7 + Math.sin(y * 2.3 + z) * 1.5);
  const second = Math.sin(y * 1.9 + Math.sin(z * 2.1 + x) * 1.5);
  const third = Math.sin(z * 1.5 + Math.sin(x * 2.7 + y) * 1.5);
  return (first + second + third) / 3;
}

export function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placement): Matrix4 {
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, 'YXZ'));
  const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...at), rotation, size);
}
