/** Exact geometry on whole-number dots. */
import type { Dot, Line } from '#components/desk/shapes.ts';

type Point = Pick<Dot, 'x' | 'y'>;

/** Twice the signed area of the triangle: 0 when the three are in a row. */
export function turn(origin: Point, first: Point, second: Point): number {
  return (first.x - origin.x) * (second.y - origin.y) - (first.y - origin.y) * (second.x - origin.x);
}

/** The dot product of the two ways from the origin. */
export function reach(origin: Point, first: Point, second: Point): number {
  return (first.x - origin.x) * (second.x - origin.x) + (first.y - origin.y) * (second.y - origin.y);
}

/** The lines of a straight stroke, in order: it is split at every dot that it passes through. */
export function linesAlong(dots: readonly Point[], from: number, to: number): Line[] {
  const [start, end] = [dots[from], dots[to]];
  const isPassed = (dot: Point) => turn(start, end, dot) === 0 && reach(dot, start, end) <= 0;
  const stops = [...dots.keys()]
    .filter((index) => isPassed(dots[index]))
    .sort((first, second) => reach(start, end, dots[first]) - reach(start, end, dots[second]));
  return stops.slice(1).map((stop, index) => ({ from: stops[index], to: stop }));
}

function separates(dots: readonly Point[], fence: Line, line: Line): boolean {
  const sideOf = (dot: number) => Math.sign(turn(dots[fence.from], dots[fence.to], dots[dot]));
  return sideOf(line.from) * sideOf(line.to) < 0;
}

/** Sharing a dot is not crossing. */
export function crosses(dots: readonly Point[], first: Line, second: Line): boolean {
  return separates(dots, first, second) && separates(dots, second, first);
}

/** Whichever way each runs. */
export function isSameLine(first: Line, second: Line): boolean {
  return (
    (first.from === second.from && first.to === second.to) || (first.from === second.to && first.to === second.from)
  );
}
