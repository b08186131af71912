/** Where a figure's dots lie in a square that is 100 across, and which of them a pointer touches. */
import type { Figure, Line } from '#components/desk/shapes.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const SIDE = 100;
const MARGIN = 9;

/** Centred, and as large as fits. */
export function placeDots({ dots }: Figure): Point[] {
  const rangeOf = (values: number[]) => ({
    span: Math.max(...values) - Math.min(...values),
    middle: (Math.max(...values) + Math.min(...values)) / 2,
  });
  const across = rangeOf(dots.map(({ x }) => x));
  const down = rangeOf(dots.map(({ y }) => y));
  const scale = (SIDE - 2 * MARGIN) / Math.max(across.span, down.span, 1);
  return dots.map(({ x, y }) => ({
    x: SIDE / 2 + (x - across.middle) * scale,
    y: SIDE / 2 + (y - down.middle) * scale,
  }));
}

export const distance = (first: Point, second: Point): number => Math.hypot(first.x - second.x, first.y - second.y);

export const closestSpacing = (points: readonly Point[]): number =>
  Math.min(...points.flatMap((point, index) => points.slice(index + 1).map((other) => distance(point, other))));

export const along = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The index of the nearest point within reach. */
export function dotAt(points: readonly Point[], place: Point, reach: number): number | null {
  const distances = points.map((point) => distance(point, place));
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : null;
}

/** The dots that a pointer came within reach of between two of its reports, in the order met. */
export function dotsPassed(points: readonly Point[], from: Point, to: Point, reach: number): number[] {
  const lengthSquared = distance(from, to) ** 2 || 1;
  const shares = points.map(({ x, y }) => {
    const share = ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / lengthSquared;
    return Math.min(1, Math.max(0, share));
  });
  return [...points.keys()]
    .filter((dot) => distance(points[dot], along(from, to, shares[dot])) <= reach)
    .sort((first, second) => shares[first] - shares[second]);
}

export const keyOfLine = ({ from, to }: Line): string => `${Math.min(from, to)} ${Math.max(from, to)}`;
