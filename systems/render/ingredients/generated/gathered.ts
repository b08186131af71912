/** Generated ingredients that are found, dug up or bottled. */
import { LatheGeometry } from 'three';
import { twinkle } from '#render/ingredients/minerals.ts';
import { curve, flatPath, glint, overBall } from '#render/ingredients/parts.ts';
import { cork, GLASS } from '#render/ingredients/vessels.ts';
import { faceted, pairs, profilePoints, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { teardrop } from '#render/models/outlines.ts';
import { CREAM, PALE_WOOD, TWINE, WOOD } from '#render/models/palette.ts';
import type { Shades } from './shades.ts';

export function crystal(kit: Kit, { main, dark, light, accent }: Shades): void {
  const spire = (height: number) => {
    const radius = 0.05 + height * 0.13;
    return faceted(new LatheGeometry(profilePoints([radius * 0.7, 0, radius, height * 0.72, 0, height]), 6));
  };
  for (const [index, [lean, height]] of pairs([0.5, 0.62, -0.55, 0.68, -0.04, 0.88]).entries()) {
    const paint = index === 2 ? gradient(main, light, 0.2, height) : gradient(dark, main, 0, height * 0.7);
    kit.add(spire(height), paint, {
      at: [-lean * 0.2, -0.38, index * 0.04],
      turn: [0, 0.25, lean],
      gloss: 1.2,
      glow: 0.2,
    });
  }
  for (const [lean, height] of pairs([0.75, 0.3, -0.6, 0.24])) {
    kit.add(spire(height), accent, { at: [-lean * 0.2, -0.38, 0.22], turn: [0.2, 0, lean], gloss: 1.2, glow: 0.25 });
  }
  repeat(5, (stone) => {
    const at = [(stone - 2) * 0.14, -0.4, 0.18 - Math.abs(stone - 2) * 0.04] as const;
    kit.ball(0.12, kit.dice.vary('#685c70'), { at, scale: [1, 0.62, 1], sides: 6 });
  });
  twinkle(kit, [0.26, 0.36, 0.25], 0.1);
  twinkle(kit, [-0.3, 0.27, 0.25], 0.06);
}

export function flask(kit: Kit, { main, dark, light, accent }: Shades): void {
  kit.group({ turn: [0, 0, 0.14] }, () => {
    kit.lathe([0, -0.46, 0.24, -0.41, 0.35, -0.18, 0.3, 0.03], gradient(dark, main, -0.5, -0.12), {
      ...GLASS,
      glow: 0.4,
    });
    kit.ring(0.3, 0.014, light, { at: [0, 0.03, 0], turn: FLAT, glow: 0.6 });
    kit.lathe([0.3, 0.03, 0.2, 0.15, 0.11, 0.23, 0.1, 0.37], '#6890a8', GLASS);
    cork(kit, 0.11, 0.37);
    kit.ring(0.115, 0.022, accent, { at: [0, 0.25, 0], turn: FLAT });
    kit.add(puffed(teardrop(0.08), 0.025), accent, { at: [0, -0.21, 0.35], glow: 0.5 });
    for (const [angle, y] of pairs([0.6, -0.2, 0.75, -0.11, -0.55, -0.25])) {
      kit.ball(0.026, light, { at: around(angle, 0.34, y), glow: 0.8 });
    }
    glint(kit, [-0.2, -0.08, 0.29], 0.16, -0.25);
  });
  twinkle(kit, [0.3, 0.3, 0.1], 0.08);
}

export function powder(kit: Kit, { main, light, accent }: Shades): void {
  kit.lathe([0, -0.4, 0.2, -0.4, 0.22, -0.34, 0.38, -0.22, 0.43, -0.04], gradient(WOOD, PALE_WOOD, -0.36, -0.05), {
    sides: 24,
    steps: 16,
  });
  kit.ring(0.425, 0.035, accent, { at: [0, -0.04, 0], turn: FLAT, gloss: 0.8 });
  kit.lathe([0.41, -0.04, 0.3, 0.06, 0.13, 0.25, 0, 0.3], gradient(main, light, 0.05, 0.35), {
    sides: 22,
    mottle: 0.2,
    glow: 0.2,
  });
  kit.tube(flatPath([0.12, 0.05, 0.38, 0.42], -0.05), (along) => 0.035 + along * 0.025, CREAM, { sides: 10 });
  kit.ball(0.07, CREAM, { at: [0.38, 0.42, -0.05], sides: 12 });
  kit.slab(star(0.085), 0.02, accent, { at: [0, -0.18, 0.39], turn: [0.4, 0, 0], glow: 0.4 });
  kit.ball(0.12, main, { at: [-0.3, -0.39, 0.25], scale: [1, 0.4, 0.8], glow: 0.2 });
  twinkle(kit, [-0.25, 0.3, 0.2], 0.09);
  twinkle(kit, [0.08, 0.12, 0.3], 0.05);
}

export function feather(kit: Kit, { main, dark, light, accent }: Shades): void {
  const BARBS = 15;
  const spineAt = (along: number) => [along ** 2 * -0.12, -0.58 + along * 1.05, 0.04] as const;
  kit.group({ turn: [0, 0, -0.6] }, () => {
    repeat(BARBS, (barb) => {
      const along = barb / (BARBS - 1);
      const length = 0.17 + 0.19 * Math.sin(along ** 0.7 * HALF_TURN);
      const isBand = barb === 10 || barb === 11;
      const paint = isBand ? accent : gradient(along < 0.35 ? dark : main, along < 0.35 ? main : light, 0, length);
      const [x, y] = spineAt(0.2 + along * 0.78);
      for (const side of SIDES) {
        const turn = [0, 0, side * (1 - along ** 2 * 0.85) + along * 0.2] as const;
        kit.leaf(length, paint, { at: [x, y, -barb * 0.003], turn, scale: [0.85, 1, 0.7], sides: 8, glow: 0.1 });
      }
    });
    kit.tube(curve(6, spineAt), (along) => 0.022 - along * 0.015, CREAM);
  });
  twinkle(kit, [-0.26, 0.3, 0.1], 0.08);
}

export function egg(kit: Kit, { main, light, accent }: Shades): void {
  kit.group({ at: [0, 0.05, 0], turn: [0, 0, -0.12], scale: [1, 1.32, 1] }, () => {
    kit.ball(0.31, gradient(main, light, -0.05, 0.45), { gloss: 1, glow: 0.1, sides: 26 });
    overBall(kit, 0.307, 30, (spot) =>
      kit.ball(0.025 + (spot % 3) * 0.013, accent, { scale: [1, 0.2, 0.8], glow: 0.2, sides: 10 }),
    );
    glint(kit, [-0.15, 0.14, 0.245], 0.11);
  });
  repeat(7, (straw) => {
    const turn = [FLAT[0] + kit.dice.jitter(0.14), straw, 0] as const;
    kit.ring(0.36 - straw * 0.018, 0.03, kit.dice.vary(straw % 2 ? TWINE : WOOD), {
      at: [0, -0.2 - straw * 0.032, 0],
      turn,
      warp: 0.015,
    });
  });
}
