/** Small live things, and what larger ones have shed. */
import type { Vector3 } from 'three';
import { polygon, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { teardrop } from '#render/models/outlines.ts';
import { CREAM, GOLD, INK, WHITE } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';
import { curve, face, flatPath, overBall } from './parts.ts';
import { bow } from './plants.ts';

export function seaUrchin(kit: Kit): void {
  kit.ball(0.25, '#58288a', { gloss: 0.5, sides: 20 });
  overBall(kit, 0.33, 84, (spine) => {
    const tilt = Math.acos(1 - (2 * spine + 1) / 84);
    const isOverFace = Math.sin(tilt) * Math.cos(spine * GOLDEN_ANGLE) > 0.68;
    if (!isOverFace)
      kit.cylinder(0, 0.032, spine % 2 ? 0.36 : 0.26, gradient('#6828a0', '#ff8870', -0.08, 0.18), { sides: 5 });
  });
  kit.ball(0.18, '#c890e8', { at: [0, 0.02, 0.15], scale: [1, 0.85, 0.65], sides: 16 });
  face(kit, [0, 0.04, 0.265], 0.95, 'cross');
}

export function speckledEgg(kit: Kit): void {
  kit.lathe([0, -0.32, 0.2, -0.25, 0.28, -0.02, 0.2, 0.28, 0, 0.43], gradient('#58b8b8', '#c8f4e8', -0.3, 0.4), {
    sides: 24,
    steps: 18,
    gloss: 0.6,
  });
  repeat(34, (speck) => {
    const y = -0.1 + speck * 0.013;
    const angle = speck * GOLDEN_ANGLE;
    kit.ball(kit.dice.between(0.014, 0.036), '#7a4c30', {
      at: around(angle, 0.28 - y * y, y),
      turn: [-y * 1.6, angle, 0],
      scale: [1, 1, 0.3],
    });
  });
  repeat(22, (twig) => {
    const turn: Triple = [QUARTER_TURN + kit.dice.jitter(0.2), twig * GOLDEN_ANGLE, 0];
    kit.ring(0.22 + twig * 0.008, 0.02, kit.dice.vary('#b8803c', 0.09), {
      at: [0, -0.4 + twig * 0.009, 0],
      turn,
      arc: 4.2,
      sides: 12,
    });
  });
}

export function barnacle(kit: Kit): void {
  kit.box([0.95, 0.16, 0.5], '#6a5040', { at: [0, -0.3, 0], turn: [0.3, 0, 0.06], warp: 0.03, mottle: 0.3 });
  for (const [x, z, scale] of [
    [0, -0.05, 1.35],
    [-0.3, 0.14, 0.75],
    [0.29, 0.15, 0.85],
  ]) {
    kit.group({ at: [x, -0.24 - z * 0.3, z], turn: [0.4, 0, -x * 0.6], scale }, () => {
      kit.cylinder(0.09, 0.19, 0.28, '#8870a0', { at: [0, 0.14, 0] });
      repeat(7, (_, angle) =>
        kit.box([0.11, 0.35, 0.04], gradient('#a090b8', '#fff4e0', -0.17, 0.12), {
          at: around(angle, 0.15, 0.16),
          turn: [-0.33, angle, 0],
          cell: 0.1,
        }),
      );
      kit.disc(0.09, INK, { at: [0, 0.285, 0], turn: FLAT });
      repeat(4, (frond) =>
        kit.tube(flatPath([0, 0, 0, 0.12, 0.04, 0.19]), (along) => 0.016 - along * 0.008, '#ff7860', {
          at: [0, 0.28, 0],
          turn: [0, 0, (frond - 1.3) * 0.4],
          glow: 0.3,
        }),
      );
    });
  }
}

export function pennyBeetle(kit: Kit): void {
  const [chitin, copper] = ['#286860', '#e08040'];
  kit.group({ turn: [0, 0, -0.3] }, () => {
    for (const side of SIDES) {
      repeat(3, (leg) =>
        kit.tube(flatPath([0, 0, side * 0.36, 0.02, side * 0.44, -0.08], -0.03), 0.022, chitin, {
          at: [0, -0.08, 0],
          turn: [0, 0, side * (leg - 0.8) * 0.6],
        }),
      );
      kit.tube(flatPath([side * 0.05, 0.36, side * 0.1, 0.47, side * 0.19, 0.5]), 0.012, chitin);
      kit.ball(0.035, GOLD, { at: [side * 0.19, 0.5, 0], glow: 0.4 });
    }
    kit.ball(0.16, '#48b098', { at: [0, 0.27, 0], scale: [1.15, 0.9, 0.7], gloss: 1, sides: 16 });
    face(kit, [0, 0.32, 0.105], 0.85);
    kit.group({ at: [0, -0.1, 0.05] }, () => {
      kit.ball(0.3, copper, { scale: [1, 1, 0.2], gloss: 1.5 });
      kit.ring(0.3, 0.035, '#f8a860', { gloss: 1.5 });
      repeat(18, (_, angle) =>
        kit.ball(0.014, '#ffd8a0', { at: [Math.sin(angle) * 0.23, Math.cos(angle) * 0.23, 0.04] }),
      );
      kit.slab(
        polygon([-0.13, -0.09, 0.13, -0.09, 0.16, 0.1, 0.07, 0.01, 0, 0.14, -0.07, 0.01, -0.16, 0.1]),
        0.03,
        '#ffd8a0',
        { at: [0, 0, 0.045], gloss: 1 },
      );
    });
  });
}

export function politeLeech(kit: Kit): void {
  const hide = '#587840';
  const spineAt = (along: number): Triple => [
    -0.42 + along * 0.62 + Math.sin(along * HALF_TURN) * 0.08,
    -0.38 + Math.sin(along * 7) * 0.07 + along ** 4 * 0.36,
    0,
  ];
  curve(14, spineAt).forEach((at, segment) =>
    kit.ball(0.06 + Math.sqrt(segment) * 0.026, segment % 2 ? hide : '#789848', { at, gloss: 1.2, sides: 14 }),
  );
  kit.group({ at: [0.2, 0.1, 0.03], turn: [0, 0, 0.15] }, () => {
    kit.ball(0.19, '#88a858', { gloss: 1.2, sides: 18 });
    face(kit, [0, 0.02, 0.18]);
    kit.ring(0.052, 0.01, GOLD, { at: [0.075, 0.02, 0.2], glow: 0.4 });
    for (const side of SIDES)
      kit.cylinder(0, 0.06, 0.12, '#e02848', { at: [side * 0.05, -0.2, 0.16], turn: [0, 0, side * QUARTER_TURN] });
    kit.group({ at: [-0.04, 0.19, 0], turn: [0, 0, 0.3] }, () => {
      kit.cylinder(0.19, 0.19, 0.025, '#484060', { sides: 16 });
      kit.ball(0.125, '#484060', { at: [0, 0.06, 0], gloss: 0.5, sides: 16 });
      kit.cylinder(0.126, 0.126, 0.04, '#e02848', { at: [0, 0.035, 0], sides: 16 });
    });
  });
}

export function knucklebones(kit: Kit): void {
  const bone = gradient('#d8b888', '#fff8e4', -0.2, 0.15);
  const die = (at: Triple, turn: Triple) =>
    kit.group({ at, turn }, () => {
      kit.box([0.3, 0.36, 0.26], bone, { bevel: 0.07 });
      for (const side of SIDES) {
        for (const end of SIDES)
          kit.ball(0.095, '#f4e4c0', { at: [side * 0.1, end * 0.18, 0], scale: [1, 0.9, 1.3], gloss: 0.4 });
      }
      for (const pip of [-1, 0, 1])
        kit.ball(0.035, '#b82038', { at: [pip * 0.06, pip * 0.08, 0.128], scale: [1, 1, 0.4], sides: 10 });
    });
  die([-0.22, -0.14, 0.1], [0.1, 0.3, 0.3]);
  die([0.22, 0.12, -0.05], [0.2, -0.3, -0.5]);
  twinkle(kit, [-0.2, 0.34, 0], 0.09, '#ffe070');
}

export function salamanderScale(kit: Kit): void {
  const skin = { gloss: 1.2, sides: 12 };
  const hide = '#38243c';
  kit.group({ at: [0, -0.13, -0.1], turn: [0, 0, -0.3] }, () => {
    ['#c02014', '#ff6818', '#ffb838'].forEach((colour, layer) => {
      const part = {
        at: [0, layer * 0.06, layer * 0.025],
        scale: 1 - layer * 0.22,
        gloss: 1,
        glow: 0.3 + layer * 0.2,
      } as const;
      kit.add(puffed(teardrop(0.33), 0.035), colour, part);
    });
  });
  // Its last owner still basks on it.
  const spine = flatPath([0.08, 0.14, -0.05, 0, -0.03, -0.17, 0.12, -0.27, 0.2, -0.17]);
  kit.tube(spine, (along) => 0.075 * (1 - along * along) + 0.006, hide, { ...skin, steps: 20 });
  for (const leg of [
    [0.02, 0.06, 0.17, 0],
    [0, 0.07, -0.13, 0.16],
    [-0.04, -0.1, 0.1, -0.11],
    [-0.04, -0.12, -0.19, -0.17],
  ]) {
    kit.tube(flatPath(leg), 0.022, hide);
    kit.ball(0.034, hide, { at: flatPath(leg)[1] });
  }
  for (const at of flatPath([-0.02, 0.04, -0.07, -0.06, -0.03, -0.16], 0.06))
    kit.ball(0.023, '#ffe040', { at, glow: 0.8 });
  kit.ball(0.105, hide, { ...skin, at: [0.11, 0.19, 0.02], turn: [0, 0, -0.5], scale: [1.1, 1, 0.7] });
  for (const at of flatPath([0.07, 0.24, 0.17, 0.19], 0.085)) {
    kit.ball(0.034, '#ffe040', { at, glow: 0.8, sides: 10 });
    kit.ball(0.018, INK, { at: [at[0], at[1], 0.112] });
  }
}

export function owlFeather(kit: Kit): void {
  kit.group({ turn: [0, 0, 0.5] }, () => {
    const barred = ({ x, y }: Vector3) => (Math.sin((y - Math.abs(x) * 0.7) * 38) > 0.1 ? '#684028' : '#e8d0a0');
    for (const side of SIDES)
      kit.ball(0.38, barred, { at: [side * 0.04, 0.13 + side * 0.02, 0], scale: [0.42, 1, 0.08], sides: 56 });
    kit.tube(flatPath([0, -0.42, 0, 0.42], 0.035), (along) => 0.022 - along * 0.016, CREAM);
    repeat(6, (wisp) =>
      kit.leaf(0.16, WHITE, { at: [0, -0.26, 0.03], turn: [0, 0, (wisp - 2.5) * 0.6], scale: [0.6, 1, 1] }),
    );
    kit.cylinder(0.035, 0, 0.17, GOLD, { at: [0, -0.48, 0.035], gloss: 1 });
    ['#381c14', '#ffc030', INK].forEach((colour, ring) =>
      kit.ball(0.11 - ring * 0.032, colour, { at: [0, 0.26, 0.045 + ring * 0.012], scale: [1, 1, 0.2], sides: 16 }),
    );
    kit.ball(0.014, WHITE, { at: [-0.015, 0.28, 0.085], glow: 2 });
  });
}

export function unicornHair(kit: Kit): void {
  ['#ff90c0', '#ffc890', '#fff4b0', '#98f0d0', '#90c8ff', '#c8a0ff'].forEach((colour, strand) => {
    const spread = (strand - 2.5) * 0.06;
    const lock = flatPath(
      [
        -0.18 + spread,
        0.45,
        -0.14 + spread * 0.3,
        0.26,
        0.08 + spread,
        0.05 + spread * 0.5,
        -0.06 + spread,
        -0.24,
        0.1 + spread * 0.8,
        -0.43 - spread * 0.4,
        0.32 + spread * 0.3,
        -0.32 - spread * 0.5,
      ],
      (strand % 2) * 0.02,
    );
    kit.tube(lock, (along) => 0.008 + 0.042 * Math.sin(along ** 0.8 * HALF_TURN), colour, {
      glow: 0.4,
      gloss: 1,
      steps: 30,
      sides: 8,
    });
  });
  bow(kit, [-0.14, 0.26, 0.08], GOLD);
  twinkle(kit, [0.3, 0.28, 0], 0.12);
  twinkle(kit, [-0.36, -0.14, 0], 0.08, '#ffe070');
}
