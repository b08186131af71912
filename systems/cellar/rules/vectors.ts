/** Points as vectors. Angles use only sums and products, which every engine rounds alike. */
import type { Point } from '#components/core/layout.ts';

export const ZERO: Point = { x: 0, z: 0 };
export const FULL_TURN = 360;
const HALF_TURN = 180;
export const QUARTER_TURN = 90;
const SERIES_TERMS = 10;

export const plus = (first: Point, second: Point): Point => ({ x: first.x + second.x, z: first.z + second.z });
export const minus = (first: Point, second: Point): Point => ({ x: first.x - second.x, z: first.z - second.z });
export const times = ({ x, z }: Point, factor: number): Point => ({ x: x * factor, z: z * factor });
export const dot = (first: Point, second: Point): number => first.x * second.x + first.z * second.z;
export const cross = (first: Point, second: Point): number => first.x * second.z - first.z * second.x;
export const lengthOf = (vector: Point): number => Math.sqrt(dot(vector, vector));
export const isZero = ({ x, z }: Point): boolean => x === 0 && z === 0;

export function unit(vector: Point, whenZero = ZERO): Point {
  const length = lengthOf(vector);
  return length === 0 ? whenZero : { x: vector.x / length, z: vector.z / length };
}

export const headingTo = (from: Point, to: Point, whenSame = ZERO): Point => unit(minus(to, from), whenSame);

/** At most `step` of the way. */
export function approach(from: Point, to: Point, step: number): Point {
  const way = minus(to, from);
  return lengthOf(way) <= step ? to : plus(from, times(unit(way), step));
}

/** By its Taylor series, for up to a full turn either way. */
export function cosine(degrees: number): number {
  const folded = Math.min(Math.abs(degrees), Math.abs(FULL_TURN - Math.abs(degrees)));
  const radians = (folded * Math.PI) / HALF_TURN;
  let [sum, term] = [1, 1];
  for (let index = 1; index <= SERIES_TERMS; index++) {
    term *= (-radians * radians) / ((2 * index - 1) * 2 * index);
    sum += term;
  }
  return sum;
}

/** A heading, turned from x toward z. */
export function turned({ x, z }: Point, degrees: number): Point {
  const [along, across] = [cosine(degrees), cosine(degrees - QUARTER_TURN)];
  return unit({ x: x * along - z * across, z: x * across + z * along });
}

export function turnedToward(heading: Point, goal: Point, mostDegrees: number): Point {
  if (dot(heading, goal) >= cosine(mostDegrees)) return goal;
  return turned(heading, cross(heading, goal) < 0 ? -mostDegrees : mostDegrees);
}

/** Headings spread evenly about one. Over a full turn the last does not double the first. */
export function fan(heading: Point, count: number, spread: number): Point[] {
  const gaps = spread >= FULL_TURN ? count : Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => turned(heading, ((index - (count - 1) / 2) * spread) / gaps));
}
