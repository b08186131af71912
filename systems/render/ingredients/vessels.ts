/** Ingredients that come in a pot, jar or flask. */
import { pairs, polygon, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, repeat } from '#render/kit/maths.ts';
import { BRASS, CREAM, PALE_WOOD, WHITE } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';

export const GLASS = { sides: 24, steps: 18, gloss: 1.6, glow: 0.25 };

export function cork(kit: Kit, radius: number, height: number): void {
  kit.ring(radius, 0.025, '#cfe4ec', { at: [0, height, 0], turn: FLAT, gloss: 1, sides: 16 });
  kit.cylinder(radius, radius * 0.8, 0.13, PALE_WOOD, { at: [0, height + 0.06, 0], sides: 12 });
}

export function moonHoney(kit: Kit): void {
  const honey = { gloss: 1.5, glow: 0.25 };
  kit.lathe([0, -0.42, 0.24, -0.4, 0.38, -0.12, 0.32, 0.12, 0.24, 0.22], '#c86a8a', { sides: 26, steps: 16, gloss: 1 });
  kit.ring(0.26, 0.06, '#ffb420', { ...honey, at: [0, 0.22, 0], turn: FLAT });
  kit.ball(0.25, '#ffc030', { at: [0, 0.22, 0], scale: [1, 0.2, 1], glow: 0.4 });
  repeat(9, (drip, angle) => {
    const length = drip % 3;
    kit.ball(0.065, '#ffb420', {
      ...honey,
      at: around(angle, 0.3, 0.13 - length * 0.025),
      turn: [-0.45, angle, 0],
      scale: [1.2, 1.5 + length * 0.6, 0.7],
      sides: 12,
    });
  });
  kit.tube(
    [
      [0, 0.2, 0],
      [0.3, 0.52, 0],
    ],
    0.028,
    PALE_WOOD,
  );
  kit.ball(0.05, PALE_WOOD, { at: [0.3, 0.52, 0] });
  kit.ring(0.08, 0.026, CREAM, { at: [0, -0.18, 0.37], turn: [0.2, 0, 1.6], arc: 4 });
}

export function starMercury(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.18] }, () => {
    kit.lathe([0, -0.44, 0.22, -0.38, 0.34, -0.15, 0.3, 0.04], gradient('#5a48b8', '#e4e0ff', -0.42, 0.02), {
      ...GLASS,
      gloss: 2.2,
    });
    kit.lathe([0.3, 0.04, 0.2, 0.16, 0.1, 0.24, 0.09, 0.38], '#54649a', GLASS);
    cork(kit, 0.1, 0.38);
    kit.slab(star(0.17), 0.03, '#ffe070', { at: [0, -0.14, 0.335], glow: 1.2 });
  });
  twinkle(kit, [-0.32, 0.28, 0.1], 0.1);
  kit.ball(0.07, '#d0d0f0', { at: [0.36, -0.4, 0.15], scale: [1.3, 0.8, 1], gloss: 2, sides: 12 });
}

export function pickleBrine(kit: Kit): void {
  kit.lathe([0, -0.44, 0.26, -0.43, 0.31, -0.3, 0.31, 0.08], gradient('#6a9a20', '#d0e060', -0.44, 0.1), GLASS);
  kit.lathe([0.31, 0.08, 0.3, 0.18, 0.23, 0.27], '#78a8a0', GLASS);
  kit.lathe([0.34, 0.2, 0.26, 0.28, 0.27, 0.38, 0, 0.41], '#d8484a', { sides: 20, warp: 0.02 });
  kit.ring(0.265, 0.018, CREAM, { at: [0, 0.29, 0], turn: FLAT });
  kit.group({ at: [0, -0.16, 0.29], turn: [0, 0, -0.5] }, () => {
    kit.ball(0.09, '#2f7028', { scale: [1, 2.4, 0.7], gloss: 0.8, sides: 14 });
    repeat(5, (wart) => kit.ball(0.016, '#9ac850', { at: [wart % 2 ? 0.03 : -0.03, (wart - 2) * 0.065, 0.05] }));
  });
  for (const [angle, y] of pairs([-0.65, -0.05, 0.7, -0.28, -0.5, -0.14]))
    kit.ball(0.025, '#f8ffd0', { at: around(angle, 0.31, y), glow: 0.5 });
}

export function bottledStorm(kit: Kit): void {
  kit.lathe(
    [0, -0.46, 0.3, -0.45, 0.35, -0.34, 0.3, 0, 0.13, 0.22, 0.1, 0.36],
    gradient('#1c2458', '#4a5aa8', -0.45, 0.3),
    GLASS,
  );
  cork(kit, 0.11, 0.36);
  kit.ring(0.33, 0.025, BRASS, { at: [0, -0.43, 0], turn: FLAT, gloss: 1 });
  for (const [x, y] of pairs([-0.16, -0.02, -0.06, 0.06, 0.07, 0.05, 0.16, -0.02, 0, -0.03])) {
    kit.ball(0.09, gradient('#8890b8', WHITE, -0.09, 0.09), {
      at: [x, y, 0.27 - Math.abs(x) * 0.2 - y * 0.5],
      scale: [1, 0.85, 0.7],
    });
  }
  const bolt = polygon([-0.02, -0.06, -0.1, -0.24, -0.01, -0.23, -0.06, -0.42, 0.12, -0.17, 0.03, -0.18, 0.09, -0.06]);
  kit.slab(bolt, 0.02, '#ffe040', { at: [0, 0, 0.355], glow: 1.8 });
}
