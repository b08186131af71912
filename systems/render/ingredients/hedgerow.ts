/** What grows along the lane. */
import { curve, face, grass, greenLeaf, overBall } from '#render/ingredients/parts.ts';
import { pairs, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FULL_TURN, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, INK, OAK, WHITE } from '#render/models/palette.ts';
import { band, blob, onDial, RAINBOW, rod, toadstool, acorn } from '#render/models/strokes.ts';

export function frostPepper(kit: Kit): void {
  repeat(5, (_, angle) =>
    blob(kit, around(angle, 0.14, -0.1), [0.2, 0.34, 0.2], gradient('#f04028', '#88d8ff', -0.25, 0.15), { gloss: 1.4 }),
  );
  blob(kit, [0, 0.2, 0], [0.26, 0.09, 0.26], WHITE, { glow: 0.3 });
  repeat(9, (icicle, angle) =>
    kit.cylinder(0.05, 0, 0.16 + (icicle % 3) * 0.06, '#e0f8ff', {
      at: around(angle, 0.3, 0.09 - (icicle % 3) * 0.03),
      turn: [-0.3, angle, 0],
      sides: 5,
      gloss: 1.5,
    }),
  );
  rod(kit, [0, 0.24, 0.02, 0.38, 0.14, 0.46], 0.045, '#389868');
  kit.slab(star(0.11, 6, 0.35), 0, WHITE, { at: [-0.32, 0.36, 0.1], glow: 1.6 });
}

export function sleepyPoppy(kit: Kit): void {
  rod(kit, [0.2, -0.52, 0.28, -0.1, 0.2, 0.2, 0, 0.2], 0.025, '#58a060');
  greenLeaf(kit, [0.22, -0.44, 0], 0.3, -0.7);
  greenLeaf(kit, [0.21, -0.48, 0], 0.32, 1.1);
  kit.group({ at: [-0.08, 0.12, 0.08], turn: [0.1, 0, 0.3] }, () => {
    repeat(5, (petal, angle) =>
      blob(
        kit,
        onDial(angle, 0.19, (petal % 2) * 0.02),
        [0.21, 0.19, 0.035],
        gradient('#880c28', '#ff5038', -0.15, 0.12),
        { turn: [0, 0, -angle] },
      ),
    );
    repeat(14, (_, angle) => kit.ball(0.022, INK, { at: onDial(angle, 0.175, 0.06), sides: 5 }));
    blob(kit, [0, 0, 0.06], [0.145, 0.145, 0.06], '#d8e8a0');
    face(kit, [0, 0.02, 0.12], 0.85, 'asleep');
  });
}

export function twinCaps(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ at: [side * 0.1, -0.4, side * 0.05], turn: [0, 0, -side * 0.3], scale: [0.66, 0.8, 0.66] }, () => {
      toadstool(kit, side > 0 ? '#f09030' : '#e07028');
      face(kit, [0, 0.34, 0.17], 1);
    });
  }
  grass(kit, -0.44);
}

export function motleyBean(kit: Kit): void {
  kit.group({ turn: [0, 0, 0.7] }, () => {
    blob(kit, [0, 0, -0.06], [0.6, 0.17, 0.07], '#e8e0a8');
    for (const side of SIDES)
      rod(
        kit,
        [-0.64, -0.04, -0.35, side * 0.14, 0, side * 0.17, 0.35, side * 0.14, 0.62, 0.04],
        (along) => 0.015 + Math.sin(along * HALF_TURN) * 0.035,
        '#68a840',
      );
    [0, 2, 4, 1, 5].forEach((hue, bean) =>
      blob(kit, [(bean - 2) * 0.19, 0, 0.03], [0.09, 0.125 - Math.abs(bean - 2) * 0.014, 0.08], RAINBOW[hue], {
        gloss: 1.4,
        turn: [0, 0, -0.25],
      }),
    );
    greenLeaf(kit, [0.58, 0.04, 0], 0.3, 0.9);
  });
}

export function blottingMoss(kit: Kit): void {
  blob(kit, [0.06, -0.36, 0.08], [0.46, 0.04, 0.3], '#4030b0', { gloss: 1.6 });
  repeat(34, (tuft) => {
    const radius = 0.062 * Math.sqrt(tuft);
    const y = 0.14 - radius * radius * 3;
    kit.ball(0.12, kit.dice.vary(blend('#6048d0', '#b8d888', (y + 0.22) * 3.6), 0.05), {
      at: around(tuft * GOLDEN_ANGLE, radius * 0.85, y),
      sides: 8,
    });
  });
  for (const [x, y] of pairs([-0.18, 0.36, 0.02, 0.45, 0.2, 0.34])) {
    rod(kit, [x * 0.6, 0.1, x * 0.8, y - 0.1, x, y], 0.012, '#d8e0a0');
    blob(kit, [x, y, 0], [0.04, 0.055, 0.04], '#8060e8', { gloss: 1 });
  }
}

export function saltedPlum(kit: Kit): void {
  for (const side of SIDES)
    blob(kit, [side * 0.07, -0.04, 0], [0.31, 0.35, 0.32], gradient('#701848', '#e05070', -0.35, 0.3), {
      gloss: 0.7,
      warp: 0.02,
    });
  face(kit, [0, -0.06, 0.335], 1.4, 'cross');
  repeat(16, (grain) => {
    const radius = 0.07 * Math.sqrt(grain);
    kit.box([0.06, 0.06, 0.06], WHITE, {
      at: around(grain * GOLDEN_ANGLE, radius, 0.32 - radius * radius * 1.5),
      turn: [grain, grain * 2, 0],
      bevel: 0.008,
      glow: 0.3,
    });
  });
  rod(kit, [0, 0.28, 0.04, 0.46], 0.022, OAK);
  greenLeaf(kit, [0.03, 0.4, 0], 0.3, -1.3);
}

export function runnerBean(kit: Kit): void {
  const green = gradient('#48a030', '#98d858', -0.25, 0.4);
  rod(
    kit,
    [-0.2, -0.24, -0.03, -0.05, 0.06, 0.2, 0.04, 0.46],
    (along) => 0.02 + Math.sin(along * HALF_TURN) ** 0.6 * 0.14,
    green,
    { sides: 10, gloss: 0.8 },
  );
  face(kit, [0.04, 0.14, 0.16], 0.9);
  for (const limb of [
    [0, -0.12, 0.2, -0.2, 0.22, -0.4],
    [-0.1, -0.16, -0.2, -0.38, -0.38, -0.32],
    [0.12, 0.06, 0.28, 0, 0.36, 0.14],
    [-0.08, 0.08, -0.24, 0.12, -0.3, 0],
  ])
    rod(kit, limb, 0.024, '#48a030');
  blob(kit, [0.27, -0.43, 0], [0.11, 0.055, 0.06], '#f03838', { turn: [0, 0, 0.3] });
  blob(kit, [-0.42, -0.37, 0], [0.055, 0.11, 0.06], '#f03838');
  repeat(3, (petal) =>
    kit.leaf(0.2, '#ff5030', { at: [0.04, 0.43, 0], turn: [0, 0, 0.4 + petal * 0.6], scale: [1.4, 1, 1], sides: 6 }),
  );
}

export function winterAcorn(kit: Kit): void {
  kit.group({ scale: 1.25, turn: [0, 0, 0.15] }, () => {
    acorn(kit, '#d89048', '#705038');
    blob(kit, [0, 0.22, 0], [0.23, 0.09, 0.23], WHITE, { glow: 0.25 });
    rod(kit, [0, 0.26, 0.02, 0.36, 0.08, 0.4], 0.025, OAK);
    face(kit, [0, -0.06, 0.22], 0.95, 'asleep');
    band(kit, 0.185, -0.21, 0.04, '#3890e0');
    kit.box([0.09, 0.2, 0.03], '#3890e0', { at: [0.16, -0.28, 0.17], turn: [0, 0, 0.6] });
  });
}

export function spunSugar(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.3] }, () => {
    kit.cylinder(0.09, 0.01, 0.5, CREAM, { at: [0, -0.33, 0] });
    repeat(3, (stripe) => band(kit, 0.03 + stripe * 0.018, -0.44 + stripe * 0.11, 0.013, '#58b8e8'));
    kit.group({ at: [0, 0.17, 0] }, () => {
      overBall(kit, 0.18, 16, (puff) => kit.ball(0.16, puff % 3 ? '#ff98c8' : '#ffc8e0', { glow: 0.3, sides: 10 }));
      kit.tube(
        curve(20, (along) =>
          around(along * 2.5 * FULL_TURN, 0.2 + Math.sin(along * HALF_TURN) * 0.15, along * 0.56 - 0.26),
        ),
        0.01,
        WHITE,
        { glow: 0.8, sides: 4 },
      );
    });
  });
}
