/** A shrine, and the idol that floats in each. An idol is half a metre across, around its origin. */
import { IcosahedronGeometry, Shape } from 'three';
import { curve } from '#render/ingredients/parts.ts';
import { faceted, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, GOLD, INK, WHITE } from '#render/models/palette.ts';

const MARBLE = '#8c84a8';
const SHINING = { glow: 0.35, gloss: 1 } as const;

/** Its cloth and gems take the shrine's colour. */
export function shrine(kit: Kit): void {
  const dyed = { dye: 'tint', glow: 0.6 } as const;
  kit.lathe([0.72, 0, 0.72, 0.12, 0.56, 0.14, 0.56, 0.26, 0, 0.26], '#625c7c', { sharp: true, sides: 14 });
  kit.lathe([0.3, 0.26, 0.2, 0.4, 0.22, 0.6, 0.42, 0.74, 0.42, 0.8, 0, 0.76], MARBLE, { sharp: true, sides: 14 });
  kit.disc(0.34, WHITE, { ...dyed, at: [0, 0.8, 0], turn: FLAT });
  kit.ring(0.42, 0.035, BRASS, { at: [0, 0.8, 0], turn: FLAT, gloss: 1 });
  kit.disc(0.54, '#282044', { at: [0, 1.28, -0.32], glow: 1 });
  kit.ring(0.56, 0.075, MARBLE, { at: [0, 1.3, -0.3], arc: HALF_TURN });
  kit.slab(star(0.15, 4, 0.6), 0.12, WHITE, { ...dyed, at: [0, 1.88, -0.3] });
  for (const side of SIDES) {
    kit.cylinder(0.08, 0.1, 1.15, MARBLE, { at: [side * 0.56, 0.72, -0.3] });
    kit.ring(0.1, 0.035, BRASS, { at: [side * 0.56, 1.28, -0.3], turn: FLAT, gloss: 1 });
    kit.cylinder(0.05, 0.055, 0.22, CREAM, { at: [side * 0.5, 0.24, 0.38], glow: 0.5 });
  }
}

export function feather(kit: Kit): void {
  kit.group({ at: [0.12, -0.32, 0], turn: [0, 0, 0.35] }, () => {
    kit.leaf(0.72, gradient('#b8d8ff', WHITE, 0, 0.6), { ...SHINING, sides: 10 });
    kit.cylinder(0.008, 0.02, 0.7, GOLD, { at: [0, 0.24, 0.045], sides: 5 });
  });
}

export function ember(kit: Kit): void {
  for (const side of [-1, 0, 1]) {
    const part = {
      glow: 1.2,
      at: [side * 0.12, -0.25, 0],
      turn: [0, 0, -side * 0.35],
      scale: side ? 0.65 : 1,
    } as const;
    kit.lathe([0, 0, 0.18, 0.14, 0.12, 0.36, 0, 0.62], gradient('#ffe070', '#ff4a10', 0, 0.5), part);
  }
}

export function gale(kit: Kit): void {
  const spiral = curve(18, (along) => around(along * 16, 0.04 + along * 0.24, along * 0.55 - 0.28));
  kit.tube(spiral, (along) => 0.025 + along * 0.035, '#70f0d8', SHINING);
}

export function cairn(kit: Kit): void {
  [0.24, 0.18, 0.12].forEach((radius, level) => {
    const part = { at: [0, level * 0.22 - 0.18, 0], scale: [1.15, 0.7, 1], glow: 0.3 } as const;
    kit.add(faceted(new IcosahedronGeometry(radius, 1)), kit.dice.vary('#b0b8c8', 0.08), part);
  });
}

export function moon(kit: Kit): void {
  const crescent = new Shape().absarc(0, 0, 0.28, 0.9, -0.9).quadraticCurveTo(-0.35, 0, 0.174, 0.22);
  kit.add(puffed(crescent, 0.05), '#e0d8ff', SHINING);
  kit.slab(star(0.1), 0.04, GOLD, { at: [0.16, 0, 0], glow: 1 });
}

export function spring(kit: Kit): void {
  kit.lathe([0, -0.28, 0.2, -0.14, 0.14, 0.1, 0, 0.34], gradient('#30b890', '#b0ffe0', -0.3, 0.3), SHINING);
  for (const side of SIDES) kit.leaf(0.36, '#80d050', { at: [0, -0.28, 0], turn: [0, 0, side * 1.1], glow: 0.4 });
}

export function magpie(kit: Kit): void {
  kit.ball(0.19, '#384078', { at: [0, -0.08, 0], scale: [1.2, 1, 1], gloss: 1 });
  kit.ball(0.13, WHITE, { at: [0.02, -0.12, 0.09], glow: 0.3 });
  kit.ball(0.12, '#384078', { at: [0.15, 0.15, 0], gloss: 1 });
  kit.ball(0.025, WHITE, { at: [0.18, 0.19, 0.1], glow: 1 });
  kit.cylinder(0, 0.04, 0.14, INK, { at: [0.31, 0.14, 0], turn: [0, 0, -1.6] });
  kit.ring(0.06, 0.02, GOLD, { ...SHINING, at: [0.36, 0.07, 0] });
  repeat(2, (plume) => kit.leaf(0.4, '#40a0b8', { at: [-0.15, -0.05, 0], turn: [0, 0, 0.9 + plume * 0.3], glow: 0.3 }));
}

/** For a shrine that a sheet adds. */
export function wishingStar(kit: Kit): void {
  kit.add(puffed(star(0.28), 0.05), WHITE, { ...SHINING, dye: 'tint' });
}

/** A heart-shaped bun, which mends whoever picks it up. */
export function morsel(kit: Kit): void {
  const heart = new Shape().moveTo(0, -0.36).bezierCurveTo(0.7, 0.15, 0.2, 0.55, 0, 0.18);
  kit.add(
    puffed(heart.bezierCurveTo(-0.2, 0.55, -0.7, 0.15, 0, -0.36), 0.12),
    gradient('#e83050', '#ff8aa0', -0.3, 0.3),
    SHINING,
  );
}
