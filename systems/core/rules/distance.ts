/** How far apart two places are. */
import type { Point } from '#components/core/layout.ts';

export function distance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const along = to.z - from.z;
  return Math.sqrt(across * across + along * along);
}
