/** Whether a figure is easy on the eye and the finger. */
import type { Dot, Figure, Line } from '#components/desk/shapes.ts';
import { crosses, reach, turn } from './geometry.ts';

/** Grid units. Any nearer, and a line passes through the dot, or looks as if it did. */
const LEAST_CLEARANCE = 0.6;

/** The square of the cosine of 25°. Lines that leave a dot at less than that run together. */
const SLIMMEST_ANGLE = 0.82;

function grazes(dots: readonly Dot[], { from, to }: Line, dot: Dot): boolean {
  const [start, end] = [dots[from], dots[to]];
  const isAlongside = reach(start, end, dot) > 0 && reach(end, start, dot) > 0;
  const distance = Math.abs(turn(start, end, dot)) / Math.sqrt(reach(start, end, end));
  return isAlongside && distance < LEAST_CLEARANCE;
}

export const hasNearMiss = ({ dots, lines }: Figure): boolean =>
  lines.some((line) => dots.some((dot) => grazes(dots, line, dot)));

export function crossingsIn({ dots, lines }: Figure): number {
  return lines.flatMap((line, index) => lines.slice(0, index).filter((other) => crosses(dots, line, other))).length;
}

export function isSliver(dots: readonly Dot[], first: Line, second: Line): boolean {
  const shared = [first.from, first.to].filter((dot) => dot === second.from || dot === second.to);
  if (shared.length !== 1) return false;
  const corner = dots[shared[0]];
  const [one, other] = [first, second].map(({ from, to }) => dots[from === shared[0] ? to : from]);
  const along = reach(corner, one, other);
  return along > 0 && along * along > SLIMMEST_ANGLE * reach(corner, one, one) * reach(corner, other, other);
}
