/** Details that many ingredients share. */
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { INK, WHITE } from '#render/models/palette.ts';

/** A path in the picture's plane, from x, y, x, y, ... */
export function flatPath(corners: readonly number[], z = 0): Triple[] {
  return pairs(corners).map(([x, y]) => [x, y, z]);
}

/** Samples a path, given its point for each share of the way from 0 to 1. */
export function curve(points: number, pointAt: (along: number) => Triple): Triple[] {
  return Array.from({ length: points }, (_, point) => pointAt(point / (points - 1)));
}

/** Builds so many things spread evenly over a ball, each with its y axis pointing outward. */
export function overBall(kit: Kit, radius: number, count: number, build: (index: number) => void): void {
  repeat(count, (index) => {
    const tilt = Math.acos(1 - (2 * index + 1) / count);
    kit.group({ turn: [tilt, index * GOLDEN_ANGLE, 0] }, () => kit.group({ at: [0, radius, 0] }, () => build(index)));
  });
}

export function face(kit: Kit, at: Triple, scale = 1, mood: 'glad' | 'cross' | 'asleep' = 'glad'): void {
  kit.group({ at, scale }, () => {
    for (const side of SIDES) {
      const x = side * 0.075;
      kit.ball(0.03, '#f2766e', { at: [side * 0.125, -0.05, -0.01], scale: [1.2, 0.7, 0.4] });
      if (mood === 'asleep') {
        kit.ring(0.028, 0.008, INK, { at: [x, 0.01, 0], turn: [0, 0, HALF_TURN], arc: HALF_TURN });
        continue;
      }
      kit.ball(0.026, INK, { at: [x, 0, 0], scale: [1, 1.3, 0.6], sides: 10 });
      kit.ball(0.009, WHITE, { at: [x - 0.007, 0.013, 0.014], glow: 2 });
      if (mood === 'cross') kit.box([0.08, 0.016, 0.02], INK, { at: [x, 0.05, 0], turn: [0, 0, side * 0.4] });
    }
    const mouth = mood === 'cross' ? { y: -0.08, roll: 0 } : { y: -0.04, roll: HALF_TURN };
    kit.ring(0.028, 0.008, INK, { at: [0, mouth.y, 0.005], turn: [0, 0, mouth.roll], arc: HALF_TURN });
  });
}

export function glint(kit: Kit, at: Triple, length: number, lean = -0.5): void {
  kit.ball(length / 2, WHITE, { at, turn: [0, 0, lean], scale: [0.3, 1, 0.15], glow: 1.3, sides: 10 });
}

export function greenLeaf(kit: Kit, at: Triple, length: number, lean: number): void {
  kit.leaf(length, gradient('#2f7838', '#80c858', 0, length), {
    at,
    turn: [0, 0, lean],
    scale: [1.1, 1, 1.2],
    sides: 8,
  });
}

/** A row of blades to stand something in. */
export function grass(kit: Kit, y: number): void {
  repeat(9, (blade) => greenLeaf(kit, [(blade - 4) * 0.07, y, 0.2], 0.15 + (blade % 2) * 0.06, (4 - blade) * 0.2));
}
