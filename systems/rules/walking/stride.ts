/** One step toward a point, giving way to others. */
import type { Point } from '#components/data/layout.ts';
import { between, distance, isOpenFloor, PERSONAL_SPACE } from './floor.ts';

/** Cosine and sine of the swerves to try. All try the same side first, so two who meet head-on pass. */
const SWERVES = [
  [Math.SQRT1_2, Math.SQRT1_2],
  [0, 1],
  [Math.SQRT1_2, -Math.SQRT1_2],
  [0, -1],
];

function bumps(from: Point, to: Point, others: readonly Point[]): boolean {
  return others.some((other) => distance(to, other) < Math.min(PERSONAL_SPACE, distance(from, other)));
}

export function stride(from: Point, toward: Point, length: number, others: readonly Point[]) {
  const gap = distance(from, toward);
  const ahead = gap <= length ? toward : between(from, toward, length / gap);
  if (!bumps(from, ahead, others)) return { to: ahead, hindered: false };

  const across = ahead.x - from.x;
  const along = ahead.z - from.z;
  const aside = SWERVES.map(([cosine, sine]) => ({
    x: from.x + across * cosine - along * sine,
    z: from.z + across * sine + along * cosine,
  })).find((to) => isOpenFloor(to) && !bumps(from, to, others));
  return { to: aside ?? from, hindered: true };
}
