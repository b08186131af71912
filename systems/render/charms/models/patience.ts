/** The charms of the Patience build. */
import { twinkle } from '#render/ingredients/minerals.ts';
import { face, glint, greenLeaf } from '#render/ingredients/parts.ts';
import { GLASS } from '#render/ingredients/vessels.ts';
import { pairs, polygon, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { crescent } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, WHITE, WINE, WOOD } from '#render/models/palette.ts';
import { band, blob, gem, METAL, rod, SILVER, taper } from '#render/models/strokes.ts';

function snore(kit: Kit, at: Triple, scale: number): void {
  const zed = [-1, 1, 1, 1, 1, 0.55, -0.25, -0.55, 1, -0.55, 1, -1, -1, -1, -1, -0.55, 0.25, 0.55, -1, 0.55];
  kit.slab(polygon(zed), 0.3, '#c0d0ff', { at, scale, turn: [0, 0, -0.2], glow: 1.2 });
}

export function sleepingSeed(kit: Kit): void {
  const husk = gradient('#a05828', '#f0c078', -0.45, 0.05);
  kit.lathe([0, -0.46, 0.24, -0.38, 0.33, -0.14, 0.25, 0.12, 0, 0.3], husk, { sides: 20, steps: 14, gloss: 0.6 });
  face(kit, [0, -0.11, 0.33], 1.5, 'asleep');
  rod(kit, [0, 0.06, -0.02, 0.28, -0.2, 0.4, -0.38, 0.24], taper(0.27, 0.02), '#5868e0', { sides: 12 });
  band(kit, 0.26, 0.08, 0.055, CREAM);
  kit.ball(0.075, CREAM, { at: [-0.39, 0.19, 0], sides: 10 });
  snore(kit, [0.33, 0.25, 0.1], 0.06);
  snore(kit, [0.44, 0.43, 0.1], 0.08);
}

export function hushBell(kit: Kit): void {
  kit.group({ turn: [0, 0, 0.2] }, () => {
    const profile = [0, -0.3, 0.38, -0.36, 0.29, -0.2, 0.24, 0.05, 0.15, 0.2, 0, 0.24];
    kit.lathe(profile, gradient('#7888d8', '#d8e0ff', -0.35, 0.2), { sides: 22, steps: 16, gloss: 1.2 });
    band(kit, 0.37, -0.35, 0.035, SILVER);
    kit.lathe([0.05, 0.22, 0.04, 0.34, 0.08, 0.47, 0, 0.55], WOOD, { sides: 10, gloss: 0.6 });
    face(kit, [0, 0.02, 0.255], 1.25, 'asleep');
    band(kit, 0.28, -0.17, 0.05, '#d84058');
    for (const [x, lean] of pairs([0.17, 0.15, 0.28, 0.6]))
      kit.box([0.11, 0.26, 0.04], '#d84058', { at: [x, -0.3, 0.35 - x * 0.2], turn: [-0.35, 0, lean] });
    kit.ball(0.07, '#e85870', { at: [0.17, -0.17, 0.28] });
  });
}

export function longCork(kit: Kit): void {
  kit.group({ turn: [0.15, 0, -0.55] }, () => {
    kit.lathe([0, -0.56, 0.13, -0.56, 0.15, -0.52, 0.17, -0.1, 0.19, 0.28, 0, 0.28], '#e0a868', {
      sharp: true,
      mottle: 0.25,
    });
    repeat(22, (pore) =>
      kit.ball(0.02, '#8a5028', {
        at: around(Math.sin(pore * GOLDEN_ANGLE) * 1.3, 0.145 + pore * 0.0016, pore * 0.03 - 0.48),
        scale: [1.3, 0.8, 0.7],
        sides: 5,
      }),
    );
    band(kit, 0.16, -0.32, 0.016, WINE);
    blob(kit, [0, 0.28, 0], [0.23, 0.12, 0.23], '#5060d8', { gloss: 1.2 });
    repeat(7, (drip, angle) =>
      blob(kit, around(angle, 0.18, 0.2), [0.05, 0.07 + (drip % 3) * 0.035, 0.05], '#5060d8', { gloss: 1.2 }),
    );
    kit.ring(0.1, 0.028, BRASS, { ...METAL, at: [0, 0.47, 0], sides: 16 });
  });
}

export function nightJar(kit: Kit): void {
  const night = gradient('#5838b0', '#141c68', -0.42, 0.1);
  kit.lathe([0, -0.46, 0.3, -0.43, 0.36, -0.2, 0.35, 0.1, 0.25, 0.26], night, { ...GLASS, glow: 0.5 });
  kit.cylinder(0.28, 0.28, 0.12, BRASS, { ...METAL, at: [0, 0.31, 0], sides: 18 });
  kit.ring(0.13, 0.02, BRASS, { ...METAL, at: [0, 0.37, 0], arc: HALF_TURN });
  kit.add(puffed(crescent(0.19), 0.02), '#ffe888', { at: [-0.02, -0.08, 0.37], turn: [0, 0, 0.3], glow: 1.3 });
  for (const [x, y, size] of [
    [0.14, -0.04, 0.07],
    [0.22, -0.26, 0.05],
    [-0.22, -0.3, 0.045],
    [0.2, 0.11, 0.04],
  ])
    twinkle(kit, [x, y, 0.37], size);
  glint(kit, [-0.26, 0.04, 0.26], 0.18, -0.1);
}

export function oldTortoise(kit: Kit): void {
  const skin = '#a8c060';
  kit.group({ at: [-0.1, -0.12, 0], turn: [0.15, 0, 0] }, () => {
    kit.lathe([0, -0.04, 0.35, -0.02, 0.3, 0.2, 0.16, 0.32, 0, 0.35], '#5a4020', { sides: 18 });
    band(kit, 0.35, -0.02, 0.04, '#e0b860');
    repeat(8, (_, angle) =>
      blob(kit, around(angle, 0.3, 0.12), [0.115, 0.1, 0.05], '#c88838', { turn: [-0.3, angle, 0], gloss: 0.6 }),
    );
    repeat(5, (_, angle) =>
      blob(kit, around(angle + 0.4, 0.16, 0.28), [0.1, 0.09, 0.05], '#d89840', {
        turn: [-1, angle + 0.4, 0],
        gloss: 0.6,
      }),
    );
    for (const x of SIDES) for (const z of SIDES) blob(kit, [x * 0.2, -0.12, z * 0.2], [0.085, 0.12, 0.085], skin);
    for (const side of SIDES) greenLeaf(kit, [0, 0.34, 0], 0.2, side * 0.6);
  });
  rod(kit, [0.18, -0.14, 0.33, -0.08, 0.38, 0.08], 0.07, skin, { at: [0, 0, 0.12] });
  blob(kit, [0.38, 0.13, 0.14], [0.17, 0.145, 0.14], skin);
  face(kit, [0.38, 0.14, 0.275], 0.95);
  for (const side of SIDES) {
    kit.ring(0.055, 0.011, GOLD, { at: [0.38 + side * 0.07, 0.14, 0.29] });
    blob(kit, [0.38 + side * 0.09, 0.23, 0.25], [0.06, 0.025, 0.03], WHITE, { turn: [0, 0, -side * 0.3] });
  }
}

export function centuryEgg(kit: Kit): void {
  const jade = gradient('#0c5858', '#50c8a0', -0.3, 0.45);
  kit.lathe([0, -0.34, 0.22, -0.26, 0.31, 0, 0.22, 0.32, 0, 0.48], jade, { sides: 24, steps: 16, gloss: 1.4 });
  kit.lathe([0, -0.52, 0.22, -0.52, 0.07, -0.42, 0.1, -0.35, 0.23, -0.26], GOLD, METAL);
  band(kit, 0.31, 0.02, 0.022, GOLD);
  band(kit, 0.2, 0.35, 0.016, GOLD);
  gem(kit, [0, 0.51, 0], 0.06, '#ff5078');
  repeat(10, (_, angle) => kit.ball(0.03, CREAM, { at: around(angle, 0.26, -0.2), gloss: 1 }));
  kit.group({ at: [0, 0.04, 0.315] }, () => {
    kit.disc(0.15, CREAM, { glow: 0.4 });
    kit.ring(0.15, 0.025, GOLD, { ...METAL, sides: 18 });
    for (const [x, y] of pairs([0, 0.11, 0.07, -0.04])) rod(kit, [0, 0, x, y], 0.013, INK);
  });
}

export function stalactite(kit: Kit): void {
  kit.box([0.82, 0.18, 0.36], '#786890', { at: [0, 0.42, 0], bevel: 0.08, warp: 0.05, cell: 0.15, mottle: 0.3 });
  for (const [x, z, length] of [
    [0, 0.08, 0.68],
    [-0.24, 0.03, 0.44],
    [0.25, 0.04, 0.34],
    [0.13, -0.08, 0.48],
  ]) {
    const profile = [0, -1, 0.05, -0.85, 0.07, -0.62, 0.12, -0.5, 0.13, -0.28, 0.2, -0.15, 0.22, 0];
    const paint = gradient('#c8f4ff', '#9878d0', -0.9, 0);
    kit.lathe(profile, paint, {
      at: [x, 0.38, z],
      scale: [length + 0.15, length, length + 0.15],
      gloss: 1.2,
      sides: 10,
    });
  }
  kit.lathe([0, -0.1, 0.085, -0.04, 0.06, 0.06, 0, 0.16], '#58d0ff', {
    at: [0, -0.48, 0.08],
    gloss: 2,
    glow: 0.8,
    sides: 12,
  });
  for (const x of [-0.3, 0.2]) gem(kit, [x, 0.46, 0.17], 0.06, '#80e8ff');
}
