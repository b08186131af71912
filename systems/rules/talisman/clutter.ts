/** Whether a figure is easy on the eye and the finger. */
import type { Dot, Figure, Line } from '#components/data/talisman.ts';
import { crosses, reach, turn } from './geometry.ts';

/** Grid units. Any nearer, and a line looks as if it passed through the dot. */
const LEAST_CLEARANCE = 0.6;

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
