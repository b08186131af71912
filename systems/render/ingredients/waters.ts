/** Liquids, loose or potted. */
import { LatheGeometry } from 'three';
import { faceted, pairs, polygon, profilePoints, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat } from '#render/kit/maths.ts';
import { heart, teardrop } from '#render/models/outlines.ts';
import { CREAM, OAK, TWINE, WHITE, WOOD } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';
import { curve, face, flatPath, greenLeaf } from './parts.ts';

export function pocketWhirlpool(kit: Kit): void {
  const water = { gloss: 1.4, glow: 0.3 };
  kit.group({ turn: [0.35, 0, -0.12] }, () => {
    kit.lathe([0, -0.48, 0.06, -0.3, 0.17, -0.02, 0.38, 0.24], gradient('#1848a8', '#38c0e8', -0.4, 0.2), {
      ...water,
      sides: 22,
    });
    kit.lathe([0.38, 0.24, 0.18, 0.2, 0, 0.12], gradient('#102868', '#38b0e0', 0.12, 0.25), { ...water, sides: 22 });
    kit.tube(
      curve(50, (along) => around(along * 25, 0.03 + along * 0.1 + along ** 2.5 * 0.26, -0.44 + along * 0.7)),
      (along) => 0.012 + along * 0.022,
      '#e0f8ff',
      { glow: 0.5 },
    );
    kit.tube(
      curve(24, (along) => around(along * 12, along * 0.36, 0.15 + along * 0.1)),
      0.014,
      '#e0f8ff',
      { glow: 0.5 },
    );
    kit.slab(polygon([-0.1, 0.05, -0.06, 0, 0.06, 0, 0.1, 0.05, 0.03, 0.05, 0, 0.17, -0.05, 0.05]), 0.03, '#ffd860', {
      at: [0.16, 0.24, 0],
      turn: [-0.35, 0, 0.3],
      glow: 0.4,
    });
  });
  for (const [x, y] of pairs([-0.36, -0.08, 0.3, -0.2, -0.24, -0.3]))
    kit.ball(0.035, '#80d8ff', { ...water, at: [x, y, 0], sides: 10 });
}

export function cloudMilk(kit: Kit): void {
  const tin = { gloss: 1.2, sides: 22 };
  kit.lathe([0, -0.46, 0.22, -0.46, 0.3, 0.02], gradient('#4870b0', '#a8d0f0', -0.46, 0), { ...tin, sharp: true });
  for (const [radius, y] of pairs([0.23, -0.43, 0.265, -0.22, 0.3, 0.02]))
    kit.ring(radius, 0.018, '#d8e8f8', { ...tin, at: [0, y, 0], turn: FLAT });
  kit.ring(0.31, 0.016, WOOD, { at: [0, 0, 0.02], turn: [-0.95, 0, HALF_TURN], scale: [1, 1.25, 1], arc: HALF_TURN });
  for (const [x, y, radius] of [
    [-0.26, 0.12, 0.13],
    [-0.13, 0.25, 0.16],
    [0.09, 0.28, 0.18],
    [0.27, 0.13, 0.14],
    [0, 0.12, 0.22],
  ]) {
    kit.ball(radius, gradient('#d0d0f8', WHITE, -radius, radius / 2), { at: [x, y, 0.06], glow: 0.3, sides: 16 });
  }
  face(kit, [0, 0.17, 0.28], 1, 'asleep');
  for (const [x, y] of pairs([0.38, -0.14, -0.37, -0.22]))
    kit.add(puffed(teardrop(0.025), 0.015), WHITE, { at: [x, y, 0], glow: 0.5 });
}

export function icicle(kit: Kit): void {
  kit.tube(flatPath([-0.46, 0.28, 0, 0.33, 0.46, 0.4]), 0.035, OAK);
  for (const [x, length] of pairs([-0.27, 0.42, -0.03, 0.78, 0.17, 0.54, 0.32, 0.28])) {
    const girth = 0.04 + length * 0.1;
    const spike = faceted(
      new LatheGeometry(
        profilePoints([0, -length, girth * 0.55, -length * 0.55, girth * 0.65, -length * 0.35, girth, 0]),
        6,
      ),
    );
    kit.add(spike, gradient('#e8ffff', '#48a8e0', -length, 0), {
      at: [x, 0.33 + x * 0.12, 0.03],
      gloss: 1.6,
      glow: 0.3,
    });
  }
  repeat(6, (drift) =>
    kit.ball(0.11, WHITE, {
      at: [-0.3 + drift * 0.125, 0.34 + drift * 0.016, 0.05],
      scale: [1, 0.6 + (drift % 2) * 0.2, 1.1],
      glow: 0.25,
    }),
  );
  twinkle(kit, [0.04, -0.22, 0.1], 0.1);
}

export function damsonJam(kit: Kit): void {
  kit.group({ at: [-0.07, 0, 0] }, () => {
    kit.box([0.54, 0.56, 0.5], gradient('#380c48', '#982878', -0.28, 0.28), {
      at: [0, -0.14, 0],
      bevel: 0.12,
      gloss: 1.5,
      glow: 0.2,
      cell: 0.1,
    });
    repeat(12, (pleat, angle) =>
      kit.leaf(0.26, pleat % 2 ? WHITE : '#4880d8', {
        at: around(angle, 0.2, 0.28),
        turn: [HALF_TURN - 0.7, angle, 0],
        scale: [1.2, 1, 1.5],
        sides: 6,
      }),
    );
    kit.cylinder(0.23, 0.23, 0.1, WHITE, { at: [0, 0.29, 0], sides: 18 });
    kit.ring(0.235, 0.016, TWINE, { at: [0, 0.26, 0], turn: FLAT });
    kit.ball(0.15, CREAM, { at: [0, -0.17, 0.25], scale: [1.1, 0.8, 0.1], sides: 16 });
    kit.slab(heart(0.07), 0, '#782070', { at: [0, -0.17, 0.27] });
  });
  for (const [x, z] of pairs([0.37, 0.2, 0.22, 0.36]))
    kit.ball(0.11, '#5040b0', { at: [x, -0.32, z], scale: [0.9, 1.1, 0.9], gloss: 0.8, sides: 14 });
  greenLeaf(kit, [0.33, -0.22, 0.25], 0.2, -0.5);
}

export function soupStone(kit: Kit): void {
  kit.group({ turn: [0.2, 0, 0] }, () => {
    kit.lathe([0, -0.42, 0.2, -0.41, 0.38, -0.27, 0.44, -0.08], '#b85030', { gloss: 0.8, sides: 24 });
    kit.ring(0.43, 0.03, CREAM, { at: [0, -0.08, 0], turn: FLAT });
    kit.disc(0.42, '#e8a830', { at: [0, -0.1, 0], turn: FLAT, glow: 0.3 });
    repeat(7, (bit, angle) =>
      kit.cylinder(0.05, 0.05, 0.03, bit % 2 ? '#58b040' : '#ff6820', { at: around(angle, 0.33, -0.09) }),
    );
    kit.ball(0.27, '#8c8ca0', { at: [0, 0.02, 0], scale: [1.05, 0.9, 0.85], mottle: 0.25 });
    face(kit, [0, 0.08, 0.225], 1, 'asleep');
  });
  for (const x of [-0.26, 0, 0.26]) {
    kit.tube(flatPath([0, 0, 0.035, 0.06, -0.01, 0.12, 0.025, 0.18]), 0.015, WHITE, {
      at: [x, 0.32 - Math.abs(x) * 0.4, 0],
      glow: 0.7,
    });
  }
}
