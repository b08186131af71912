/** Mushrooms and their relations. */
import { pairs, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { teardrop } from '#render/models/outlines.ts';
import { CREAM, GOLD, INK, WHITE } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';
import { face, flatPath, grass, overBall } from './parts.ts';

export function blackTruffle(kit: Kit): void {
  kit.box([0.85, 0.14, 0.6], '#b02848', { at: [0, -0.3, 0], turn: [0.2, 0, 0], bevel: 0.07 });
  for (const side of SIDES) kit.cylinder(0.015, 0.05, 0.13, GOLD, { at: [side * 0.43, -0.42, 0.28], glow: 0.3 });
  kit.group({ at: [-0.07, 0.06, 0] }, () => {
    kit.ball(0.3, '#2c1c1c');
    overBall(kit, 0.3, 80, () =>
      kit.cylinder(0.02, 0.07, 0.06, kit.dice.vary('#54382e', 0.08), { sides: 5, gloss: 0.4 }),
    );
  });
  kit.group({ at: [0.23, -0.1, 0.3], turn: [-0.2, -0.2, 0] }, () => {
    kit.ring(0.17, 0.028, '#2c1c1c', { warp: 0.01 });
    kit.disc(0.17, '#9a7458');
    repeat(7, (_, angle) =>
      kit.tube(flatPath([0, 0.02, 0.03, 0.06, -0.02, 0.1, 0.02, 0.15]), 0.007, CREAM, { turn: [0, 0, angle] }),
    );
  });
}

export function inkCap(kit: Kit): void {
  const ink = { gloss: 1.6 };
  const indigo = '#201858';
  kit.ball(0.34, indigo, { ...ink, at: [0, -0.46, 0], scale: [1, 0.14, 0.7] });
  kit.group({ turn: [0, 0, -0.1] }, () => {
    kit.cylinder(0.05, 0.07, 0.5, CREAM, { at: [0, -0.22, 0] });
    kit.lathe([0, -0.05, 0.25, -0.08, 0.21, 0.12, 0.16, 0.38, 0, 0.5], gradient(indigo, '#f8f0e8', -0.03, 0.16), {
      sides: 20,
      steps: 18,
    });
    repeat(22, (shag) => {
      const angle = shag * GOLDEN_ANGLE;
      kit.leaf(0.1, '#c8a888', {
        at: around(angle, 0.2 - shag * 0.0025, 0.16 + shag * 0.012),
        turn: [HALF_TURN - 0.5, angle, 0],
      });
    });
    repeat(9, (drip, angle) => {
      const length = 1.5 + (drip % 3) * 0.9;
      kit.ball(0.04, indigo, {
        ...ink,
        at: around(angle, 0.225, -0.06 - length * 0.025),
        scale: [1, length, 1],
        sides: 10,
      });
    });
  });
  kit.add(puffed(teardrop(0.03), 0.02), '#4030a0', { ...ink, at: [0.25, -0.33, 0.1] });
}

export function puffball(kit: Kit): void {
  kit.lathe([0.13, -0.45, 0.16, -0.3, 0.26, -0.2], '#d8b888');
  kit.ball(0.34, gradient('#e0c090', '#fff8e8', -0.3, 0.2), { at: [0, -0.05, 0], sides: 24 });
  kit.group({ at: [0, -0.05, 0] }, () => {
    overBall(kit, 0.34, 70, (wart) => {
      if (wart < 24) kit.cylinder(0, 0.025, 0.04, '#c89860', { sides: 5 });
    });
  });
  face(kit, [0, -0.07, 0.34], 1.1, 'asleep');
  for (const side of SIDES) kit.ball(0.085, '#f8a090', { at: [side * 0.18, -0.16, 0.25] });
  repeat(5, (spore) =>
    kit.ball(0.022 + (spore % 3) * 0.014, '#d8d078', {
      at: [(spore - 2) * 0.15, 0.46 - Math.abs(spore - 2) ** 1.5 * 0.05, 0],
      glow: 0.4,
      sides: 10,
    }),
  );
  grass(kit, -0.47);
}

export function ghostPipe(kit: Kit): void {
  const wax = { glow: 0.45, gloss: 0.6 };
  const pale = gradient('#8880d8', '#f0f8ff', 0, 0.6);
  kit.ball(0.3, '#3c5848', { at: [0, -0.44, 0], scale: [1, 0.25, 0.7], mottle: 0.3 });
  pairs([0.02, 1, 2.9, 0.78, -0.2, 0.55]).forEach(([yaw, scale], stalk) => {
    kit.group({ at: [[-0.02, -0.12, 0.12][stalk], -0.44, stalk * 0.08], turn: [0, yaw, 0], scale }, () => {
      kit.tube(flatPath([0, 0, -0.03, 0.45, 0.02, 0.82, 0.15, 0.88, 0.23, 0.78]), 0.035, pale, { ...wax, sides: 8 });
      repeat(4, (bract) =>
        kit.leaf(0.14, '#d8d8ff', {
          ...wax,
          at: [-0.02, 0.15 + bract * 0.15, 0],
          turn: [0, 0, bract % 2 ? 0.6 : -0.6],
          scale: [1, 1, 2],
        }),
      );
      kit.group({ at: [0.22, 0.8, 0], turn: [0, 0, 0.4] }, () => {
        kit.lathe([0.11, -0.24, 0.095, -0.14, 0.085, -0.04, 0, 0.02], gradient('#e8b8e8', WHITE, -0.24, -0.1), wax);
        repeat(6, (_, angle) => kit.ball(0.042, '#e8b8e8', { ...wax, at: around(angle, 0.085, -0.24) }));
        for (const side of SIDES)
          kit.ball(0.016, INK, { at: [side * 0.035, -0.1, Math.cos(yaw) * 0.088], scale: [1, 1.6, 1] });
      });
    });
  });
}

export function tinderFungus(kit: Kit): void {
  repeat(3, (strip) =>
    kit.box([0.14, 0.86 - (strip % 2) * 0.08, 0.16], kit.dice.vary('#5a3a28', 0.08), {
      at: [(strip - 1) * 0.13, -0.04, -0.12],
      warp: 0.02,
    }),
  );
  for (const [x, y, scale] of [
    [-0.06, -0.02, 1],
    [0.14, -0.33, 0.62],
  ]) {
    kit.group({ at: [x, y, 0], turn: [0.15, 0, 0], scale }, () => {
      ['#ff7a20', '#f0d8a8', '#98704c', '#c8b098', '#6a5040'].forEach((colour, band) => {
        const radius = 0.4 - band * 0.055;
        kit.ball(radius, colour, {
          at: [0, band * 0.055, 0],
          scale: [1, 0.075 / radius, 0.75],
          glow: band ? 0 : 1.2,
          sides: 20,
        });
      });
    });
  }
  kit.add(puffed(teardrop(0.075), 0.02), '#ff6018', { at: [0.28, 0.18, 0.15], turn: [0, 0, -0.2], glow: 1.2 });
  kit.slab(teardrop(0.04), 0, '#ffe060', { at: [0.28, 0.165, 0.18], glow: 1.6 });
  twinkle(kit, [-0.33, 0.3, 0], 0.08, '#ffb030');
}
