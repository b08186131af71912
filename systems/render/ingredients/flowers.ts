/** Flowers, fronds and other green things. */
import { Shape } from 'three';
import { pairs, polygon, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, FULL_TURN, GOLDEN_ANGLE, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { heart } from '#render/models/outlines.ts';
import { INK, WHITE, WOOD } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';
import { curve, flatPath, greenLeaf, overBall } from './parts.ts';
import { bow } from './plants.ts';

export function frostFern(kit: Kit): void {
  const spineAt = (along: number): Triple => [-0.22 + 0.2 * along + 0.26 * along ** 3, -0.48 + along * 0.82, 0];
  kit.tube(curve(6, spineAt), 0.018, '#e8f8ff', { glow: 0.4, at: [0, 0, 0.03] });
  repeat(8, (row) => {
    const along = 0.16 + row * 0.105;
    const length = 0.37 - row * 0.035;
    for (const side of SIDES) {
      kit.group({ at: spineAt(along), turn: [0, 0, side * 1.2 - along * 0.7] }, () => {
        const rime = gradient('#3890d0', '#e0fcff', 0, length);
        kit.leaf(length, rime, { scale: [0.45, 1, 1], glow: 0.3, gloss: 1, sides: 6 });
        repeat(4, (barb) =>
          kit.leaf(length * 0.3, '#a8e8ff', {
            at: [0, length * (barb < 2 ? 0.3 : 0.58), 0],
            turn: [0, 0, barb % 2 ? 0.7 : -0.7],
            glow: 0.3,
          }),
        );
      });
    }
  });
  kit.ring(0.06, 0.02, '#e8f8ff', { at: [0.29, 0.31, 0.03], turn: [0, 0, -2], arc: 4.8, glow: 0.4 });
  twinkle(kit, [-0.3, 0.3, 0], 0.1);
}

export function blushRose(kit: Kit): void {
  kit.tube(flatPath([-0.16, -0.52, -0.06, -0.25, 0.03, 0]), 0.025, '#3c7838');
  for (const side of SIDES) greenLeaf(kit, [-0.08, -0.31 + side * 0.04, 0], 0.34, side * 1.25 - 0.1);
  kit.group({ at: [0.05, 0.08, 0], turn: [0.85, 0, -0.2] }, () => {
    kit.ball(0.2, '#901838');
    repeat(17, (petal) => {
      const out = petal / 16;
      const angle = petal * GOLDEN_ANGLE;
      kit.ball(0.08 + out * 0.1, gradient('#c01850', '#ffa8c0', -0.06, 0.08 + out * 0.1), {
        at: around(angle, 0.035 + out * 0.23, 0.21 - out * out * 0.2),
        turn: [out * 0.85, angle, 0],
        scale: [1.05, 0.85, 0.28],
        glow: 0.15,
        sides: 12,
      });
    });
  });
}

export function fourLeafClover(kit: Kit): void {
  kit.tube(flatPath([0, 0.08, 0.03, -0.25, 0.18, -0.5], -0.04), 0.022, '#4c9840');
  ['#289858', '#58b840', '#38a848', '#88c838'].forEach((green, leaf) => {
    kit.group({ at: [0, 0.08, 0], turn: [0, 0, leaf * QUARTER_TURN + 0.65] }, () => {
      kit.add(puffed(heart(0.18), 0.03), gradient('#186038', green, -0.2, 0.08), { at: [0, 0.21, 0], gloss: 0.4 });
      kit.slab(heart(0.075), 0, '#c0f0a0', { at: [0, 0.17, 0.033] });
    });
  });
  kit.ball(0.035, '#e0f090', { at: [0, 0.08, 0.03] });
  twinkle(kit, [0.38, 0.42, 0.05], 0.09, '#ffe070');
}

export function lilyPad(kit: Kit): void {
  kit.group({ at: [0, -0.16, 0], turn: [0.5, 0, 0] }, () => {
    kit.ring(0.5, 0.014, '#78d0f8', { at: [0, -0.04, 0], turn: FLAT, glow: 0.8 });
    const pad = new Shape().moveTo(0, -0.08).absarc(0, 0, 0.43, -0.9, FULL_TURN - 1.4);
    kit.add(puffed(pad, 0.025), '#48a848', { turn: FLAT, gloss: 0.7 });
    repeat(7, (vein) =>
      kit.tube([[0, 0.025, 0], around(1.05 + vein * 0.78, 0.4, 0.025)], 0.008, '#98d868', { steps: 1 }),
    );
  });
  kit.group({ at: [-0.04, -0.08, -0.02], turn: [0.3, 0, 0] }, () => {
    for (const [length, splay] of pairs([0.36, 1.05, 0.38, 0.5])) {
      repeat(7, (_, angle) =>
        kit.leaf(length, gradient(WHITE, '#ff78b0', 0.1, length), {
          turn: [splay, angle + splay, 0],
          glow: 0.2,
          sides: 8,
        }),
      );
    }
    kit.ball(0.08, '#ffd030', { at: [0, 0.2, 0], glow: 0.6 });
  });
}

export function mandrake(kit: Kit): void {
  const root = gradient('#a86838', '#e8c088', -0.4, 0.1);
  kit.lathe([0, -0.36, 0.15, -0.28, 0.23, -0.05, 0.19, 0.13, 0, 0.22], root, { sides: 20, mottle: 0.1 });
  for (const side of SIDES) {
    const taper = (along: number) => 0.065 * (1.1 - along);
    kit.tube(flatPath([side * 0.17, -0.12, side * 0.32, -0.08, side * 0.38, 0.1]), taper, root);
    kit.tube(flatPath([side * 0.06, -0.27, side * 0.15, -0.42, side * 0.12, -0.5, side * 0.22, -0.55]), taper, root);
    for (const lid of SIDES)
      kit.box([0.07, 0.016, 0.02], INK, {
        at: [side * 0.09, 0.06 + lid * 0.014, 0.2],
        turn: [0, side * 0.3, side * lid * 0.45],
      });
  }
  kit.ball(0.08, '#501020', { at: [0, -0.09, 0.2], scale: [0.9, 1.15, 0.45], sides: 14 });
  kit.ball(0.045, '#f06878', { at: [0, -0.135, 0.22], scale: [1, 0.7, 0.4] });
  for (const lean of [-1, 1, -0.45, 0.45, 0])
    greenLeaf(kit, [0, 0.18, 0.03 - Math.abs(lean) * 0.05], 0.38 - Math.abs(lean) * 0.05, lean);
}

export function broomBristle(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.55] }, () => {
    kit.tube(flatPath([0, 0, 0.02, 0.3, -0.02, 0.55]), 0.04, WOOD, { sides: 8 });
    kit.ball(0.05, WOOD, { at: [-0.02, 0.55, 0] });
    repeat(44, (straw) => {
      const spread = Math.sqrt(straw / 44);
      const angle = straw * GOLDEN_ANGLE;
      const path = [
        around(angle, spread * 0.1, 0.17),
        around(angle, spread * 0.07, 0.04),
        around(angle, spread * 0.19, -0.18),
        around(angle, spread * 0.25, kit.dice.between(-0.52, -0.4)),
      ];
      kit.tube(path, (along) => 0.024 - along * 0.012, kit.dice.vary('#e8b448', 0.07), { sides: 4, steps: 7 });
    });
    kit.cylinder(0.1, 0.11, 0.07, '#8848c8', { at: [0, 0.04, 0], sides: 12 });
    bow(kit, [0, 0.04, 0.12], '#8848c8');
  });
  twinkle(kit, [0.26, -0.26, 0], 0.1, '#ffe070');
}

export function dandelionClock(kit: Kit): void {
  const down = { glow: 0.6, sides: 6 };
  kit.tube(flatPath([-0.16, -0.55, -0.12, -0.25, -0.04, 0.1]), 0.022, '#68a848');
  for (const side of SIDES) greenLeaf(kit, [-0.16, -0.53, 0], 0.3, side * 1.05);
  kit.group({ at: [-0.04, 0.14, 0] }, () => {
    kit.ball(0.22, '#c0c8d8', { glow: 0.3, sides: 16 });
    overBall(kit, 0.24, 70, () =>
      repeat(4, (_, angle) => kit.leaf(0.1, WHITE, { ...down, turn: [0.7, angle, 0], scale: [0.7, 1, 2], sides: 3 })),
    );
    kit.ball(0.12, '#e0b860', { at: [0, 0.03, 0.3], scale: [1, 1, 0.2], sides: 16 });
    for (const [length, hour] of pairs([0.1, 0, 0.075, -2])) {
      kit.tube(flatPath([0, 0, 0, length]), 0.011, INK, { at: [0, 0.03, 0.33], turn: [0, 0, hour] });
    }
  });
  for (const [x, y] of pairs([0.4, 0.42, 0.42, 0.02])) {
    repeat(5, (ray) =>
      kit.leaf(ray ? 0.09 : 0.14, WHITE, {
        ...down,
        at: [x, y, 0],
        turn: [0, 0, ray ? ray * 0.6 - 2 : 2.6],
        scale: [0.5, 1, 1],
      }),
    );
  }
}

export function stingingNettle(kit: Kit): void {
  // One edge of a saw-toothed leaf, from stalk to tip.
  const edge = [
    0, 0, 0.14, 0.05, 0.11, 0.09, 0.18, 0.15, 0.12, 0.18, 0.16, 0.26, 0.09, 0.27, 0.1, 0.36, 0.04, 0.35, 0, 0.47,
  ];
  const otherEdge = pairs(edge)
    .slice(1, -1)
    .toReversed()
    .flatMap(([x, y]) => [-x, y]);
  const blade = polygon([...edge, ...otherEdge]);
  kit.tube(flatPath([0.04, -0.52, 0, -0.1, 0, 0.25]), 0.022, '#784878');
  for (const [y, scale, lean] of [
    [-0.24, 1, 1.75],
    [0.03, 0.85, 1.15],
    [0.2, 0.62, 0.4],
  ]) {
    for (const side of SIDES) {
      kit.group({ at: [0, y, y * 0.1 + side * 0.005], turn: [0, 0, side * lean], scale }, () => {
        kit.slab(blade, 0.015, gradient('#185830', '#68b838', 0, 0.45));
        kit.tube(flatPath([0, 0, 0, 0.38], 0.018), 0.008, '#c0e890');
      });
    }
  }
  for (const [x, y] of pairs([0.36, 0.38, -0.3, -0.5]))
    kit.slab(star(0.085, 7, 0.4), 0, '#ff5848', { at: [x, y, 0.05], glow: 1.2 });
}
