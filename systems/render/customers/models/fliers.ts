/** The customers with wings: the dragon and the moth. */
import { Shape } from 'three';
import { puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { crescent, heart } from '#render/models/outlines.ts';
import { CREAM, GOLD, WHITE } from '#render/models/palette.ts';
import { arms, blush, eyes, eyesAndCheeks, legs, mouths, onBall } from './anatomy.ts';

/** Builds for the right side, and again turned about for the left, so it must look alike from both faces. */
function pairOfWings(kit: Kit, [x, y, z]: Triple, build: () => void): void {
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftWing' : 'rightWing', { at: [side * x, y, z] }, () =>
      kit.group({ turn: [0, side > 0 ? 0.25 : HALF_TURN - 0.25, 0] }, build),
    );
  }
}

export function dragon(kit: Kit): void {
  const [scales, belly, membrane] = ['#d8382e', '#ffd070', '#ff9838'];
  legs(kit, [0.2, 0.4, 0], scales, scales);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.26, 0.36, 0.33, 0.43, 0.62, 0.28, 1.1, 0, 1.3], scales, { sides: 20, gloss: 0.25 });
    repeat(5, (plate) => {
      const at: Triple = [0, 1.04 - plate * 0.14, [0.2, 0.255, 0.3, 0.32, 0.3][plate]];
      kit.ball(0.13, belly, { at, scale: [1.3 + plate * 0.14, 0.75, 1] });
    });
    // Oven gloves.
    arms(kit, [0.29, 1, 0.04], scales, '#58b0d8', 0.088);
    pairOfWings(kit, [0.2, 1.02, -0.22], () => {
      const sail = new Shape().moveTo(0, 0).lineTo(0.36, 0.55).lineTo(0.68, 0.16);
      sail.quadraticCurveTo(0.5, 0.2, 0.48, -0.04).quadraticCurveTo(0.33, 0.06, 0.25, -0.16).lineTo(0, 0);
      kit.slab(sail, 0.02, membrane, { at: [0, 0, -0.01], glow: 0.25 });
      for (const tip of [
        [0, 0, 0],
        [0.68, 0.16, 0],
        [0.48, -0.04, 0],
      ] as const) {
        kit.tube([[0.36, 0.55, 0], tip], (along) => 0.035 - along * 0.015, scales, { steps: 1 });
      }
      kit.cylinder(0, 0.035, 0.12, CREAM, { at: [0.36, 0.6, 0] });
    });
    kit.joint('tail', { at: [0.05, 0.48, -0.25] }, () => {
      kit.tube(
        [
          [0, 0, 0],
          [0.3, -0.22, -0.15],
          [0.58, -0.15, -0.1],
          [0.64, 0.15, -0.05],
        ],
        (along) => 0.16 - along * 0.13,
        scales,
        { sides: 10 },
      );
      kit.add(puffed(heart(0.09), 0.025), membrane, { at: [0.64, 0.2, -0.05], turn: [0, 0, HALF_TURN] });
    });
    kit.joint('head', { at: [0, 1.48, 0.04], turn: [-0.16, 0, 0.06] }, () => {
      kit.ball(0.38, scales, { sides: 24, gloss: 0.25 });
      kit.ball(0.22, gradient(belly, '#f06040', -0.12, 0.02), {
        at: [0, -0.15, 0.27],
        scale: [1.2, 0.72, 1],
        sides: 18,
      });
      eyes(kit, { height: 0.07, place: (side) => ({ ...onBall(0.395, side * 0.16, 0), scale: 1.1 }) });
      for (const side of SIDES) {
        kit.group(onBall(0.38, side * 0.16, 0.07), () => kit.ball(0.1, CREAM, { scale: [0.9, 1.1, 0.2], glow: 0.2 }));
        kit.ball(0.022, '#6a1818', { at: [side * 0.08, -0.07, 0.445] });
        kit.cylinder(0.022, 0, 0.06, WHITE, { at: [side * 0.13, -0.22, 0.45], glow: 0.3 });
        kit.tube(
          [
            [side * 0.22, 0.24, 0],
            [side * 0.38, 0.38, -0.02],
            [side * 0.37, 0.6, -0.05],
          ],
          (along) => 0.085 * (1 - along),
          CREAM,
          { sides: 8 },
        );
        repeat(3, (frill) =>
          kit.leaf(0.24, membrane, {
            at: [side * 0.33, -0.02, 0],
            turn: [0, 0, -side * (1.1 + frill * 0.45)],
            scale: [1, 1, 2],
          }),
        );
        blush(kit, onBall(0.385, side * 0.28, -0.07));
      }
      mouths(kit, { at: [0, -0.16, 0.495], turn: [0.25, 0, 0], scale: 1.15 });
      // A baker's hat.
      kit.group({ at: [0, 0.4, 0.03], turn: [0.1, 0, -0.12] }, () => {
        kit.cylinder(0.16, 0.15, 0.18, WHITE, { sides: 14 });
        repeat(5, (_, angle) => kit.ball(0.12, WHITE, { at: around(angle, 0.11, 0.17) }));
      });
    });
  });
}

export function moth(kit: Kit): void {
  const [down, gown, wing] = ['#f8ecd8', '#3c2c80', '#88e0b8'];
  legs(kit, [0.11, 0.5, 0.02], down, '#d85898');
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.25, 0.16, 0.34, 0.32, 0.66, 0.24, 1.1, 0, 1.3], gradient('#8a48b0', gown, 0.3, 0.9), { sides: 18 });
    repeat(7, (_, angle) =>
      kit.slab(star(0.045), 0, GOLD, { at: around(angle, 0.325, 0.68), turn: [0, angle, 0], glow: 0.7 }),
    );
    repeat(10, (_, angle) => kit.ball(0.115, down, { at: around(angle, 0.22, 1.2), sides: 10 }));
    kit.ball(0.085, '#c890ff', { at: [0, 1, 0.3], glow: 1, gloss: 1.5 });
    arms(kit, [0.24, 1.05, 0.02], gown, down, 0.062);
    pairOfWings(kit, [0.08, 1.05, -0.22], () => {
      for (const [length, lean] of [
        [1.02, 0.85],
        [0.78, 2.2],
      ]) {
        kit.group({ turn: [0, 0, -lean] }, () => {
          kit.leaf(length, '#a060b8', { scale: [1.05, 1, 0.3], sides: 14, glow: 0.2 });
          kit.leaf(length * 0.92, gradient('#e8ffd8', wing, 0.2, length * 0.7), {
            scale: [1, 1, 0.7],
            sides: 14,
            glow: 0.25,
          });
          kit.ball(0.11 * length, GOLD, { at: [0, length * 0.66, 0], scale: [1, 1, 0.5], glow: 0.4, sides: 12 });
          kit.ball(0.065 * length, gown, { at: [0, length * 0.66, 0], sides: 10 });
        });
      }
    });
    kit.joint('head', { at: [0, 1.58, 0.03], turn: [-0.15, 0, -0.05] }, () => {
      kit.ball(0.35, down, { sides: 24 });
      eyesAndCheeks(kit, 0.35);
      mouths(kit, onBall(0.35, 0, -0.11));
      kit.ball(0.37, '#8a48b0', { at: [0, 0.1, -0.07], scale: [1.03, 0.88, 1] });
      kit.ring(0.34, 0.045, '#d85898', { at: [0, 0.15, 0], turn: [FLAT[0] - 0.3, 0, 0] });
      kit.add(puffed(crescent(0.075), 0.015), GOLD, { at: [0, 0.28, 0.37], turn: [-0.2, 0, 1.2], glow: 0.7 });
      for (const side of SIDES) {
        kit.ring(0.06, 0.014, GOLD, { at: [side * 0.36, -0.14, 0.04], glow: 0.4 });
        antenna(kit, side);
      }
    });
  });
}

function antenna(kit: Kit, side: number): void {
  const feather = '#f0c070';
  const stalkAt = (along: number): Triple => [side * (0.1 + 0.26 * along * along), 0.36 + along * 0.48, 0.08];
  kit.tube([0, 0.5, 1].map(stalkAt), 0.014, feather);
  repeat(6, (row) => {
    const along = 0.3 + row * 0.14;
    for (const splay of SIDES) {
      kit.leaf(0.18 - row * 0.014, feather, {
        at: stalkAt(along),
        turn: [0, 0, splay * 0.9 - side * along * 0.8],
        glow: 0.25,
      });
    }
  });
}
