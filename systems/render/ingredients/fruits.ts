/** Ingredients that are fruits or fungi. */
import { CircleGeometry, LatheGeometry } from 'three';
import { bent, pairs, smoothProfile } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Placement, Triple } from '#render/kit/model.ts';
import { CREAM, IRON, WHITE, WOOD } from '#render/models/palette.ts';

const LEAF = '#58a844';
const MUSHROOM_STALK = [0, 0, 0.15, 0.03, 0.14, 0.2, 0.09, 0.52];

export function emberChili(kit: Kit): void {
  const chili = (placement: Placement, colour: string) =>
    kit.group(placement, () => {
      const pod = (along: number) => 0.16 * Math.min(1, Math.sqrt(along * 9 + 0.05)) * (1 - along * along * 0.96);
      kit.tube(
        [
          [0.14, 0.3, 0],
          [0.14, 0.02, 0],
          [0, -0.26, 0],
          [-0.3, -0.4, 0],
        ],
        pod,
        colour,
        { sides: 16, steps: 24, gloss: 1.6 },
      );
      kit.ball(0.125, LEAF, { at: [0.14, 0.28, 0], scale: [1, 0.5, 1] });
      kit.tube(
        [
          [0.14, 0.28, 0],
          [0.15, 0.41, 0],
          [0.26, 0.47, 0],
        ],
        0.03,
        LEAF,
      );
    });
  chili({ at: [-0.14, 0, -0.1], turn: [0, 0, -0.35], scale: 0.82 }, '#ff8a1e');
  chili({ at: [0.08, 0, 0.1], turn: [0, 0, 0.1] }, '#ee2a1e');
}

export function pixieLemon(kit: Kit): void {
  const fruit = [0, -0.44, 0.06, -0.39, 0.24, -0.22, 0.29, 0, 0.24, 0.22, 0.06, 0.39, 0, 0.44];
  kit.lathe(fruit, '#ffd21e', { at: [-0.08, 0.04, -0.1], turn: [0, 0, -0.8], sides: 24, steps: 24, gloss: 1 });
  for (const lean of [1.3, -1.6])
    kit.leaf(0.36, LEAF, { at: [0.16, 0.32, 0.04], turn: [0, 0, lean], scale: [1.2, 1, 1.5], sides: 6 });
  kit.group({ at: [0.2, -0.2, 0.25], turn: [-0.2, -0.3, 0] }, () => {
    kit.ring(0.22, 0.03, '#f5c010', { sides: 24 });
    kit.disc(0.22, '#fff8d8');
    repeat(8, (_, angle) => {
      kit.add(new CircleGeometry(0.165, 4, angle - 0.33, 0.66), '#ffd838', {
        at: [Math.cos(angle) * 0.02, Math.sin(angle) * 0.02, 0.01],
      });
    });
  });
}

export function cocoaPod(kit: Kit): void {
  const husk = new LatheGeometry(
    smoothProfile([0, -0.5, 0.08, -0.4, 0.23, -0.18, 0.26, 0.06, 0.17, 0.32, 0, 0.42], 16),
    48,
  );
  const ribbed = bent(husk, (point) => {
    const rib = 1 + 0.09 * Math.cos(Math.atan2(point.x, point.z) * 8);
    point.set(point.x * rib, point.y, point.z * rib);
  });
  kit.group({ at: [-0.04, 0.04, 0], turn: [0, 0, -0.6] }, () => {
    kit.add(ribbed, gradient('#e8962c', '#8a2c24', -0.4, 0.3), { gloss: 0.7 });
    kit.cylinder(0.03, 0.04, 0.14, '#5a4020', { at: [0, 0.46, 0] });
    kit.leaf(0.42, LEAF, { at: [0, 0.46, 0], turn: [0, 0, 2], scale: [1.2, 1, 1.5], sides: 6 });
  });
  for (const [x, y] of pairs([0.12, -0.36, 0.32, -0.33, 0.24, -0.21])) {
    kit.ball(0.075, '#6a3420', { at: [x, y, 0.22], turn: [0, 0, x * 9], scale: [1.4, 0.9, 0.8], gloss: 1, sides: 12 });
  }
}

export function glowBerry(kit: Kit): void {
  kit.tube(
    [
      [0, 0.1, 0],
      [0.02, 0.34, 0],
      [0.16, 0.46, 0],
    ],
    0.022,
    '#6a5030',
  );
  for (const side of SIDES)
    kit.leaf(0.42, '#3c9a68', { at: [0.02, 0.28, 0], turn: [0, 0, side * 1.25], scale: [1.3, 1, 1.5], sides: 6 });
  pairs([-0.2, 0.05, 0.2, 0.06, 0, 0.1, -0.12, -0.17, 0.14, -0.16, 0, -0.36]).forEach(([x, y], berry) => {
    kit.group({ at: [x, y, berry < 2 ? 0 : 0.12] }, () => {
      kit.ball(0.145, gradient('#38e0ff', '#5a48f0', -0.14, 0.12), { glow: 0.7, gloss: 1.2, sides: 16 });
      kit.ball(0.028, WHITE, { at: [-0.05, 0.07, 0.115], glow: 2 });
    });
  });
}

export function twinCherry(kit: Kit): void {
  const fork: Triple = [0.06, 0.42, 0];
  for (const side of SIDES) {
    kit.group({ at: [side * 0.22, -0.22 + side * 0.03, side * 0.04] }, () => {
      const cherry = [0, -0.2, 0.15, -0.16, 0.23, 0, 0.17, 0.16, 0.06, 0.18, 0, 0.13];
      kit.lathe(cherry, side < 0 ? '#e01838' : '#b8d030', { gloss: 1.8, sides: 22, steps: 18 });
    });
    kit.tube([[side * 0.22, -0.1, side * 0.04], [side * 0.17, 0.18, 0], fork], 0.018, '#6a8a30');
  }
  kit.leaf(0.42, LEAF, { at: fork, turn: [0, 0, -1.8], scale: [1.3, 1, 1.5], sides: 6 });
  kit.ball(0.035, '#6a5030', { at: fork });
}

export function hobsCap(kit: Kit): void {
  const mushroom = (placement: Placement) =>
    kit.group(placement, () => {
      kit.lathe(MUSHROOM_STALK, CREAM);
      kit.lathe([0, 0.47, 0.36, 0.44, 0.4, 0.52, 0.24, 0.76, 0, 0.86], gradient('#d8903c', '#8a4020', 0.45, 0.8), {
        sides: 24,
        steps: 16,
        gloss: 0.7,
      });
      for (const [angle, height] of pairs([-0.5, 0.62, 0.35, 0.66, -0.1, 0.77, 1, 0.58])) {
        kit.ball(0.05, CREAM, {
          at: around(angle, 0.4 - (height - 0.55) * 0.75, height),
          turn: [0.8, angle, 0],
          scale: [1, 0.35, 1],
          sides: 10,
        });
      }
    });
  mushroom({ at: [0.08, -0.42, 0], turn: [0.05, 0, -0.12] });
  mushroom({ at: [-0.27, -0.42, 0.2], turn: [0.05, 0, 0.4], scale: 0.55 });
  repeat(7, (tuft) =>
    kit.ball(0.09, kit.dice.vary('#5f9a44'), {
      at: [-0.35 + tuft * 0.11, -0.43, 0.15 + (tuft % 2) * 0.08],
      scale: [1, 0.6, 1],
    }),
  );
}

export function rainbowCap(kit: Kit): void {
  const bands = ['#8f5cf0', '#3a9cff', '#48c858', '#ffd82e', '#ff8a1e', '#f0304a'];
  const dome = smoothProfile([0.42, 0.4, 0.38, 0.55, 0.26, 0.74, 0.12, 0.88, 0, 0.92], bands.length * 3);
  kit.group({ at: [0, -0.44, 0], turn: [0, 0, 0.14] }, () => {
    kit.lathe(MUSHROOM_STALK, CREAM, { scale: [0.8, 1, 0.8] });
    kit.ring(0.11, 0.03, WHITE, { at: [0, 0.27, 0], turn: FLAT });
    bands.forEach((colour, band) =>
      kit.add(new LatheGeometry(dome.slice(band * 3, band * 3 + 4), 28), colour, { gloss: 0.6, glow: 0.1 }),
    );
  });
  for (const x of [-0.24, -0.1, 0.08, 0.24])
    kit.ball(0.12 - Math.abs(x) * 0.15, WHITE, { at: [x, -0.42, 0.12], glow: 0.15 });
}

export function fizzingBarm(kit: Kit): void {
  const froth = '#fff0c8';
  repeat(12, (_, angle) =>
    kit.box([0.15, 0.5, 0.05], kit.dice.vary(WOOD, 0.06), {
      at: around(angle, 0.26, -0.2),
      turn: [0, angle, 0],
      bevel: 0.015,
    }),
  );
  for (const y of [-0.36, -0.1]) kit.ring(0.29, 0.024, IRON, { at: [0, y, 0], turn: FLAT, gloss: 1 });
  kit.ring(0.14, 0.04, WOOD, { at: [0.32, -0.2, 0], turn: [0, 0, -QUARTER_TURN - 0.3], arc: 3.8 });
  repeat(16, (blob) => {
    const radius = 0.062 * Math.sqrt(blob);
    kit.ball(kit.dice.between(0.09, 0.13), froth, {
      at: around(blob * GOLDEN_ANGLE, radius, 0.2 - radius * 0.6),
      glow: 0.2,
    });
  });
  kit.ball(0.06, froth, { at: [-0.1, -0.06, 0.29], scale: [1, 2.4, 0.7], glow: 0.2, sides: 10 });
  for (const [x, y] of pairs([-0.22, 0.37, 0.03, 0.46, 0.24, 0.35]))
    kit.ball(0.055 - x * 0.05, '#ffd870', { at: [x, y, 0], gloss: 2, glow: 0.4, sides: 12 });
}
