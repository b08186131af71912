/** Generated ingredients that grow. */
import { face, flatPath, glint, grass, greenLeaf } from '#render/ingredients/parts.ts';
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { FLAT, GOLDEN_ANGLE, gradient, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GREENS, WOOD } from '#render/models/palette.ts';
import type { Shades } from './shades.ts';

const [STEM] = GREENS;

export function sprig(kit: Kit, { main, dark, light, accent }: Shades): void {
  const tie = -0.24;
  for (const [lean, length] of pairs([0.55, 0.56, -0.55, 0.56, 0, 0.66])) {
    kit.group({ at: [0, tie, lean ? 0 : 0.08], turn: [0, 0, lean] }, () => {
      kit.tube(flatPath([0, -0.22, 0.01, 0.2, 0, length]), 0.016, STEM);
      repeat(4, (pair) => {
        const size = 0.25 - pair * 0.025;
        const paint = gradient(pair % 2 ? main : dark, pair % 2 ? light : main, 0, size * 0.8);
        for (const side of SIDES) {
          const at = [0, length * (0.3 + pair * 0.18), 0.02 + pair * 0.012] as const;
          kit.leaf(size, paint, { at, turn: [0.2, 0, side * 0.85], scale: [1, 1, 1.3], sides: 8, gloss: 0.4 });
        }
      });
      kit.leaf(0.15, gradient(main, light, 0, 0.12), { at: [0, length - 0.03, 0.06], sides: 8 });
      kit.ball(0.035, accent, { at: [0, length - 0.05, 0.09], glow: 0.4, sides: 10 });
    });
  }
  kit.ball(0.05, accent, { at: [0, tie, 0.14], sides: 10 });
  for (const side of SIDES) {
    kit.ring(0.065, 0.022, accent, {
      at: [side * 0.1, tie + 0.01, 0.13],
      turn: [0, 0, side * 0.3],
      scale: [1.2, 0.75, 1],
    });
    kit.tube(flatPath([0, tie, side * 0.08, tie - 0.08, side * 0.17, tie - 0.13], 0.13), 0.018, accent);
  }
}

export function flower(kit: Kit, { main, dark, light, accent }: Shades): void {
  kit.tube(flatPath([-0.06, -0.52, -0.06, -0.25, 0.03, 0.1], -0.05), 0.026, STEM);
  for (const side of SIDES) greenLeaf(kit, [-0.06, -0.46, 0], 0.34, side * 1.05);
  kit.group({ at: [0.03, 0.14, 0], turn: [-0.15, 0.15, 0] }, () => {
    const petal = { scale: [1.25, 1, 1.3], sides: 10, gloss: 0.3 } as const;
    repeat(8, (_, angle) => {
      kit.leaf(0.38, gradient(dark, main, 0.05, 0.3), { ...petal, turn: [0, 0, angle] });
      kit.leaf(0.29, gradient(main, light, 0.08, 0.28), { ...petal, at: [0, 0, 0.04], turn: [0, 0, angle + 0.39] });
    });
    kit.ball(0.11, accent, { at: [0, 0, 0.06], scale: [1, 1, 0.6], glow: 0.3, sides: 16 });
    repeat(12, (_, angle) => kit.ball(0.018, CREAM, { at: [Math.sin(angle) * 0.115, Math.cos(angle) * 0.115, 0.09] }));
  });
}

export function berries(kit: Kit, { main, dark, light, accent }: Shades): void {
  kit.tube(flatPath([0, 0.1, 0.02, 0.34, 0.12, 0.48]), 0.026, WOOD);
  for (const side of SIDES) greenLeaf(kit, [0.02, 0.27, 0.02], 0.4, side * 1.2 + 0.1);
  for (const [index, [x, y]] of pairs([
    -0.24, 0.06, 0.24, 0.05, 0, 0.11, -0.14, -0.15, 0.14, -0.16, 0, -0.36,
  ]).entries()) {
    kit.group({ at: [x, y, index * 0.03] }, () => {
      kit.ball(0.15, gradient(index % 2 ? main : dark, index % 2 ? light : main, -0.14, 0.1), {
        gloss: 1.2,
        glow: 0.15,
        sides: 18,
      });
      repeat(5, (_, angle) => kit.leaf(0.05, accent, { at: [0.03, -0.04, 0.142], turn: [0, 0, angle], glow: 0.3 }));
      glint(kit, [-0.06, 0.06, 0.125], 0.07, -0.8);
    });
  }
}

function toadstool(kit: Kit, { main, dark, accent }: Shades): void {
  kit.lathe([0, 0, 0.17, 0.02, 0.18, 0.18, 0.13, 0.48], gradient('#d0b088', CREAM, 0, 0.25), { sides: 18 });
  kit.group({ at: [0, 0.44, 0], turn: [-0.12, 0, 0] }, () => {
    kit.ball(0.38, CREAM, { scale: [1, 0.12, 1] });
    kit.ring(0.385, 0.035, dark, { turn: FLAT });
    const dome = [0.41, 0, 0.38, 0.15, 0.29, 0.29, 0.16, 0.38, 0, 0.41];
    kit.lathe(dome, gradient(dark, main, -0.08, 0.16), { sides: 26, steps: 14, gloss: 0.7, glow: 0.1 });
    repeat(18, (spot) => {
      kit.group({ turn: [Math.acos(1 - (spot + 0.5) / 23), spot * GOLDEN_ANGLE, 0] }, () =>
        kit.ball(0.045 + (spot % 3) * 0.012, accent, { at: [0, 0.405, 0], scale: [1, 0.3, 1], glow: 0.25, sides: 10 }),
      );
    });
  });
}

export function mushroom(kit: Kit, shades: Shades): void {
  kit.group({ at: [-0.06, -0.44, -0.03], turn: [0, 0, 0.08] }, () => {
    toadstool(kit, shades);
    face(kit, [0, 0.25, 0.175], 0.85);
  });
  kit.group({ at: [0.27, -0.44, 0.16], turn: [0, 0, -0.3], scale: 0.4 }, () => toadstool(kit, shades));
  grass(kit, -0.48);
}
