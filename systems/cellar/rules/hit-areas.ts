/** What an attack's shape covers. */
import type { AttackDef } from '#components/cellar/sheets.ts';
import type { Point } from '#components/core/layout.ts';
import { cosine, cross, dot, FULL_TURN, lengthOf, minus, turned } from './vectors.ts';

export interface Disc extends Point {
  readonly radius: number;
}

type Area = Pick<AttackDef, 'shape' | 'reach' | 'spread' | 'width'>;

function touchesStrip(offset: Point, radius: number, along: Point, length: number, width: number): boolean {
  const ahead = dot(offset, along);
  return ahead >= 0 && ahead <= length + radius && Math.abs(cross(along, offset)) <= width / 2 + radius;
}

/** Whether any part of the target lies in the area. */
export function covers({ shape, reach, spread, width }: Area, origin: Point, facing: Point, target: Disc): boolean {
  const offset = minus(target, origin);
  if (shape === 'line') return touchesStrip(offset, target.radius, facing, reach, width);
  const gap = lengthOf(offset);
  if (shape !== 'arc' || gap > reach + target.radius) return false;
  if (spread >= FULL_TURN || gap <= target.radius || dot(offset, facing) >= gap * cosine(spread / 2)) return true;
  return [spread / 2, -spread / 2].some((edge) => touchesStrip(offset, target.radius, turned(facing, edge), reach, 0));
}

/** From how far an attack can land. */
export const rangeOf = ({ reach, lunge }: AttackDef): number => reach + lunge;
