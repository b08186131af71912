/** The shop's ginger cat, on its cushion. */
import type { Vector3 } from 'three';
import type { Kit } from '#render/kit/kit.ts';
import { FLAT, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, TEAL, WHITE } from '#render/models/palette.ts';
import { eyes, pointedEars, whiskers } from './anatomy.ts';

const FUR = '#e58a3a';
const STRIPE = '#b45a22';
const FORELEG = [
  [0, 0, 0],
  [0, -0.26, 0.12],
] as const;
const striped = (y: number) => (Math.sin(y * 38) > 0.3 ? STRIPE : FUR);

export function cushion(kit: Kit): void {
  kit.ring(0.4, 0.11, '#3e5a96', { at: [0, 0.11, 0], turn: FLAT });
  kit.cylinder(0.4, 0.4, 0.14, '#33487a', { at: [0, 0.08, 0], sides: 16 });
}

export function cat(kit: Kit): void {
  const coat = ({ x, y, z }: Vector3) => (z > 0.1 && Math.abs(x) < 0.11 ? CREAM : striped(y));
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.12, 0.26, 0.18, 0.26, 0.36, 0.16, 0.6, 0, 0.7], coat, { steps: 20 });
    for (const side of SIDES) {
      kit.joint(side < 0 ? 'leftArm' : 'rightArm', { at: [side * 0.09, 0.45, 0.15] }, () => {
        // Baked light is darkest against the cushion, and would stay so on a raised paw.
        kit.tube(FORELEG, 0.052, FUR, { sides: 8, glow: 0.3 });
        kit.ball(0.062, CREAM, { at: FORELEG[1], sides: 10, glow: 0.4 });
      });
    }
    kit.ring(0.14, 0.025, TEAL, { at: [0, 0.6, 0.02], turn: [QUARTER_TURN + 0.2, 0, 0] });
    kit.ball(0.04, BRASS, { at: [0, 0.55, 0.18], gloss: 1 });
  });
  kit.joint('head', { at: [0, 0.78, 0.05], turn: [-0.2, -0.1, 0.12] }, () => head(kit));
  kit.joint('tail', { at: [0.1, 0.22, -0.2] }, () => {
    kit.tube(
      [
        [0, 0, 0],
        [0.28, 0.04, 0.1],
        [0.38, 0.28, 0.1],
        [0.3, 0.5, 0.1],
        [0.4, 0.62, 0.1],
      ],
      (along) => 0.06 * Math.min(1, (1.01 - along) * 12),
      ({ y }) => (y > 0.52 ? CREAM : striped(y)),
      { steps: 22, sides: 7 },
    );
  });
}

function head(kit: Kit): void {
  kit.ball(0.22, FUR, { scale: [1.2, 0.92, 1], sides: 18 });
  pointedEars(kit, [0.16, 0.21, 0], 1, FUR, '#f4a0a0');
  whiskers(kit, [0.1, -0.06, 0.2], WHITE);
  for (const side of SIDES) {
    kit.ball(0.055, CREAM, { at: [side * 0.042, -0.07, 0.185], scale: [1, 0.8, 0.7], sides: 9 });
  }
  eyes(kit, {
    height: 0.025,
    place: (side) => ({ at: [side * 0.105, 0, 0.2], turn: [0, side * 0.35, 0], scale: 0.72 }),
  });
  kit.joint('grin', { at: [0, -0.12, 0.185] }, () => {
    kit.ball(0.04, '#7a2233', { scale: [1, 1, 0.6], shadowless: true });
    kit.ball(0.026, '#f2766e', { at: [0, -0.02, 0.022], glow: 0.2, shadowless: true });
  });
  kit.ball(0.02, '#d85a6a', { at: [0, -0.035, 0.228] });
  repeat(3, (stripe) =>
    kit.ball(0.05, STRIPE, { at: [(stripe - 1) * 0.06, 0.14, 0.145], scale: [0.3, 1, 0.25], turn: [-0.8, 0, 0] }),
  );
}
