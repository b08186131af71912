/** The ingredients that only the cellar has. */
import { ConeGeometry, IcosahedronGeometry, Shape } from 'three';
import { faceted, polygon, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import {
  around,
  FLAT,
  FULL_TURN,
  GOLDEN_ANGLE,
  gradient,
  HALF_TURN,
  QUARTER_TURN,
  repeat,
  SIDES,
} from '#render/kit/maths.ts';
import { CREAM, GOLD, PALE_WOOD, WHITE, WINE } from '#render/models/palette.ts';
import { curve, face, flatPath, glint } from './parts.ts';

const SPOKES = 7;

export function cobwebSilk(kit: Kit): void {
  const thread = { glow: 0.5, steps: 1, sides: 4 };
  const onWeb = (spoke: number, radius: number) =>
    [Math.sin((spoke / SPOKES) * FULL_TURN) * radius, Math.cos((spoke / SPOKES) * FULL_TURN) * radius, -0.15] as const;
  repeat(SPOKES, (spoke) => {
    kit.tube([onWeb(spoke, 0), onWeb(spoke, 0.54)], 0.013, '#d8d8f8', thread);
    for (const radius of [0.32, 0.46])
      kit.tube([onWeb(spoke, radius), onWeb(spoke + 1, radius)], 0.011, '#d8d8f8', thread);
  });
  kit.group({ turn: [0.3, 0, -0.4] }, () => {
    repeat(6, (turn) => kit.ring(0.12, 0.04, WHITE, { at: [0, turn * 0.06 - 0.15, 0], turn: FLAT, gloss: 1 }));
    for (const end of SIDES) kit.cylinder(0.2, 0.2, 0.06, PALE_WOOD, { at: [0, end * 0.21, 0], sides: 16 });
  });
}

export function oldVintage(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.35] }, () => {
    kit.lathe([0, -0.48, 0.2, -0.48, 0.22, -0.4, 0.22, 0, 0.09, 0.17, 0.075, 0.44], '#5a2868', {
      sharp: true,
      gloss: 1,
    });
    kit.cylinder(0.226, 0.226, 0.26, CREAM, { at: [0, -0.22, 0], sides: 16 });
    kit.cylinder(0.095, 0.09, 0.16, '#d83848', { at: [0, 0.43, 0], gloss: 0.6 });
    repeat(3, (grape, angle) =>
      kit.ball(0.045, WINE, { at: [Math.sin(angle) * 0.05, -0.22 - Math.cos(angle) * 0.05, 0.22 + grape * 0.002] }),
    );
    glint(kit, [-0.1, 0.02, 0.18], 0.14);
  });
}

export function slimeJelly(kit: Kit): void {
  const jelly = gradient('#c02058', '#ff7ca0', -0.3, 0.35);
  kit.lathe([0, -0.38, 0.4, -0.38, 0.52, -0.3, 0, -0.32], CREAM, { sharp: true, sides: 20, gloss: 0.6 });
  repeat(8, (_, angle) =>
    kit.ball(0.17, jelly, { at: around(angle + 0.39, 0.23, -0.1), scale: [1, 1.5, 1], gloss: 1, glow: 0.25 }),
  );
  kit.ball(0.27, '#ff7ca0', { at: [0, 0.1, 0], gloss: 1, glow: 0.25 });
  kit.ball(0.08, '#d81830', { at: [0, 0.42, 0], gloss: 1 });
  face(kit, [0, -0.06, 0.4], 1.2);
}

export function lanternCap(kit: Kit): void {
  kit.tube(flatPath([-0.25, -0.48, -0.34, 0, -0.2, 0.42, 0.1, 0.42]), (along) => 0.08 - along * 0.04, CREAM);
  kit.ball(0.2, '#4f8a3c', { at: [-0.25, -0.47, 0], scale: [1.2, 0.35, 1] });
  kit.group({ at: [0.15, 0.1, 0] }, () => {
    kit.lathe([0.33, -0.05, 0.3, 0.08, 0.17, 0.26, 0, 0.32], gradient('#187878', '#48d8c0', 0, 0.3), { gloss: 0.7 });
    kit.ball(0.19, '#ffe060', { at: [0, -0.12, 0], glow: 1.6 });
    repeat(6, (_, angle) => kit.ball(0.04, '#fff0a0', { at: around(angle, 0.26, 0.13), glow: 1 }));
  });
}

export function dripStone(kit: Kit): void {
  const lime = gradient('#f8ecd0', '#b89878', -0.5, 0.1);
  kit.ball(0.4, '#9a8878', { at: [0, 0.36, 0], scale: [1, 0.35, 0.7], mottle: 0.2 });
  for (const [x, size] of [
    [0, 1],
    [-0.24, 0.6],
    [0.25, 0.72],
  ]) {
    kit.lathe([0, -0.58, 0.05, -0.45, 0.08, -0.3, 0.13, -0.16, 0.17, 0], lime, {
      at: [x, 0.34, 0.08],
      scale: size,
      gloss: 0.8,
    });
  }
  kit.lathe([0, -0.1, 0.085, -0.04, 0.05, 0.06, 0, 0.14], '#58b8ff', { at: [0, -0.42, 0.08], gloss: 1, glow: 0.4 });
}

export function blindRoot(kit: Kit): void {
  const pale = gradient('#c8a880', '#f8f0d8', -0.4, 0.2);
  kit.lathe([0, -0.32, 0.12, -0.18, 0.27, 0.08, 0.2, 0.3, 0, 0.36], pale, { mottle: 0.1 });
  for (const side of [-1, 0, 1]) {
    kit.tube(
      flatPath([side * 0.08, -0.15, side * 0.26 + 0.05, -0.32, side * 0.3 - 0.06, -0.52]),
      (along) => 0.05 - along * 0.04,
      '#c8a880',
    );
    kit.leaf(0.26, '#c8b0e0', { at: [0, 0.32, 0], turn: [0, 0, side * 0.7], sides: 8 });
  }
  face(kit, [0, 0.1, 0.27], 1.1, 'asleep');
}

export function batWhisper(kit: Kit): void {
  const wing = polygon([0, 0.08, 0.2, 0.3, 0.42, 0.08, 0.3, 0.02, 0.28, -0.12, 0.15, -0.04, 0, -0.12]);
  for (const side of SIDES)
    kit.add(puffed(wing, 0.025), '#6a4aa0', { at: [side * 0.14, 0.08, -0.05], turn: [0, side < 0 ? HALF_TURN : 0, 0] });
  kit.ball(0.25, '#f0b8e0', { glow: 0.35, gloss: 1, scale: [1.1, 0.9, 0.7] });
  kit.cylinder(0.1, 0, 0.24, '#f0b8e0', { at: [-0.12, -0.27, 0], turn: [0, 0, -0.5], glow: 0.35 });
  for (const dot of [-1, 0, 1]) kit.ball(0.035, '#4c2c80', { at: [dot * 0.11, 0, 0.17] });
}

export function ghostOrchid(kit: Kit): void {
  const petal = gradient('#88e0d8', WHITE, 0, 0.25);
  kit.tube(flatPath([0.2, -0.52, 0.22, -0.2, 0, 0.12], -0.08), 0.028, '#58a898');
  kit.group({ at: [0, 0.12, 0] }, () => {
    repeat(5, (_, angle) => kit.leaf(0.42, petal, { turn: [0, 0, angle], glow: 0.45, sides: 8 }));
    kit.ball(0.08, '#c8a0f0', { at: [0, 0, 0.06], glow: 0.8 });
    for (const side of SIDES) {
      const tail = curve(6, (along) => [
        side * (0.04 + Math.sin(along * 4) * 0.1 + along * 0.2),
        -0.05 - along * 0.5,
        0.1,
      ]);
      kit.tube(tail, (along) => 0.04 - along * 0.03, WHITE, { glow: 0.45 });
    }
  });
}

export function singingGeode(kit: Kit): void {
  kit.group({ at: [-0.05, -0.08, 0], turn: [QUARTER_TURN - 0.35, 0, 0] }, () => {
    kit.lathe([0, -0.34, 0.3, -0.22, 0.42, 0, 0.33, 0.01, 0, -0.14], '#7a7488', {
      sharp: true,
      sides: 11,
      mottle: 0.25,
    });
    kit.ring(0.33, 0.03, '#d8e8ff', { turn: FLAT });
    repeat(22, (point) => {
      const at = around(point * GOLDEN_ANGLE, 0.06 * Math.sqrt(point), point * 0.003 - 0.06);
      kit.add(faceted(new ConeGeometry(0.07, 0.16, 4)), point % 3 ? '#a858f0' : '#68a8ff', { at, gloss: 1, glow: 0.5 });
    });
  });
  kit.ball(0.07, GOLD, { at: [0.32, 0.26, 0.2], glow: 0.6 });
  kit.tube(flatPath([0.375, 0.26, 0.375, 0.5, 0.47, 0.44], 0.2), 0.018, GOLD, { glow: 0.6 });
}

export function cinderHeart(kit: Kit): void {
  const heart = new Shape().moveTo(0, -0.38).bezierCurveTo(0.72, 0.15, 0.22, 0.55, 0, 0.2);
  heart.bezierCurveTo(-0.22, 0.55, -0.72, 0.15, 0, -0.38);
  kit.add(puffed(heart, 0.13), gradient('#ffd040', '#f04810', -0.3, 0.3), { glow: 1.1 });
  for (const [x, y, size] of [
    [-0.24, 0.2, 0.17],
    [0.25, 0.2, 0.16],
    [-0.17, -0.1, 0.13],
    [0.18, -0.08, 0.14],
    [0, -0.3, 0.1],
  ]) {
    kit.add(faceted(new IcosahedronGeometry(size)), '#40303c', {
      at: [x, y, 0.1],
      scale: [1, 1, 0.55],
      turn: [0, 0, x * 9],
    });
  }
}
