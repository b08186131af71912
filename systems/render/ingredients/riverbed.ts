/** Stones and waters from the river and its banks. */
import { LatheGeometry, Color, Vector3 } from 'three';
import { twinkle } from '#render/ingredients/minerals.ts';
import { face, glint, overBall } from '#render/ingredients/parts.ts';
import { GLASS } from '#render/ingredients/vessels.ts';
import { faceted, pairs, profilePoints, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FLAT, FULL_TURN, GOLDEN_ANGLE, gradient, repeat, SIDES } from '#render/kit/maths.ts';
import { teardrop } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, WHITE } from '#render/models/palette.ts';
import { band, blob, gem, METAL, onDial, rod, taper, tongue } from '#render/models/strokes.ts';

export function whiteQuartz(kit: Kit): void {
  for (const [lean, height, z] of [
    [0.12, 0.92, 0],
    [-0.55, 0.52, 0.08],
    [0.75, 0.42, 0.1],
  ]) {
    const radius = height * 0.21;
    const crystal = faceted(new LatheGeometry(profilePoints([radius * 0.85, 0, radius, height * 0.72, 0, height]), 6));
    kit.add(crystal, gradient('#b0a0d0', WHITE, 0, height * 0.7), {
      at: [-lean * 0.15, -0.42, z],
      turn: [0, 0.3, -lean],
      gloss: 1.2,
      glow: 0.15,
    });
  }
  blob(kit, [0, -0.42, 0], [0.36, 0.09, 0.26], '#887888', { mottle: 0.3, warp: 0.03 });
  twinkle(kit, [0.24, 0.32, 0.25], 0.12);
}

export function firstRain(kit: Kit): void {
  for (const [x, y, size] of [
    [-0.22, 0.28, 0.13],
    [-0.04, 0.35, 0.17],
    [0.18, 0.29, 0.14],
    [0, 0.24, 0.13],
  ])
    kit.ball(size, gradient('#a0b0e0', WHITE, -size, size * 0.5), { at: [x, y, 0], glow: 0.25 });
  for (const [x, y] of pairs([-0.17, 0, 0.01, -0.08, 0.18, 0.02]))
    kit.add(puffed(teardrop(0.03), 0.025), '#48b8ff', { at: [x, y, 0.1], gloss: 1.5, glow: 0.5 });
  kit.group({ at: [0, -0.24, 0], turn: [0.25, 0, 0] }, () => {
    kit.lathe([0, -0.24, 0.16, -0.23, 0.3, -0.12, 0.36, 0.03], CREAM, { gloss: 1, sides: 22 });
    band(kit, 0.355, 0.03, 0.022, '#3878d0');
    kit.disc(0.35, '#58c8f8', { at: [0, 0.02, 0], turn: FLAT, glow: 0.5 });
    for (const radius of [0.1, 0.22]) band(kit, radius, 0.025, 0.009, WHITE);
  });
}

export function evercoal(kit: Kit): void {
  kit.ball(0.25, '#ff6010', { at: [0, -0.06, 0], glow: 1.5, sides: 12 });
  kit.group({ at: [0, -0.06, 0] }, () =>
    overBall(kit, 0.19, 12, (lump) =>
      gem(kit, [0, 0, 0], 0.135, '#403040', { glow: 0, gloss: 0.7, turn: [0, lump, 0] }),
    ),
  );
  tongue(kit, [0, 0.16, 0], 0.38);
  kit.lathe([0, -0.48, 0.2, -0.48, 0.1, -0.4, 0.3, -0.33, 0.4, -0.22, 0, -0.26], BRASS, {
    ...METAL,
    sharp: true,
    sides: 20,
  });
  for (const side of SIDES) kit.ring(0.07, 0.02, BRASS, { ...METAL, at: [side * 0.43, -0.25, 0] });
}

export function pumice(kit: Kit): void {
  kit.group({ scale: [1.15, 0.8, 0.8], turn: [0.2, 0.3, 0.25] }, () => {
    kit.box([0.74, 0.66, 0.62], gradient('#787890', '#c0c4d0', -0.3, 0.3), { bevel: 0.16, cell: 0.12, mottle: 0.25 });
    repeat(22, (pore) => {
      const at = onDial(pore * GOLDEN_ANGLE, 0.06 * Math.sqrt(pore), 0.3 - pore * 0.0008);
      kit.ball(kit.dice.between(0.025, 0.05), '#484058', { at, scale: [1, 1.2, 0.4] });
    });
  });
  for (const [x, y, size] of [
    [-0.3, 0.27, 0.09],
    [-0.16, 0.34, 0.065],
    [-0.33, 0.44, 0.04],
    [0.36, -0.24, 0.07],
  ])
    kit.ball(size, '#d8f0ff', { at: [x, y, 0.15], gloss: 2, glow: 0.4, sides: 12 });
}

export function soapBubble(kit: Kit): void {
  for (const [x, y, size] of [
    [-0.05, 0.06, 0.37],
    [0.34, -0.3, 0.14],
    [-0.34, -0.38, 0.08],
  ]) {
    const film = (point: Vector3) => {
      const sheen = new Color().setHSL(Math.atan2(point.y, point.x) / FULL_TURN + point.z / size, 0.95, 0.68);
      return blend(sheen, '#7890d0', (point.z / size) ** 3);
    };
    kit.ball(size, film, { at: [x, y, 0], gloss: 2, glow: 0.55, sides: size > 0.2 ? 32 : 14 });
    glint(kit, [x - size * 0.42, y + size * 0.5, size * 0.8], size * 0.5, -0.85);
  }
}

export function ammonite(kit: Kit): void {
  repeat(46, (rib) => {
    const radius = 0.34 * 0.955 ** rib;
    const angle = 2.4 + rib * 0.3;
    blob(
      kit,
      onDial(angle, radius),
      [radius * 0.24, radius * 0.44, radius * 0.4],
      blend(rib % 2 ? '#e0b070' : '#b87848', '#48b0b8', rib / 60),
      { turn: [0, 0, -angle], gloss: 0.9 },
    );
  });
  kit.ball(0.05, '#48b0b8', { gloss: 1 });
}

export function vinegarMother(kit: Kit): void {
  kit.lathe(
    [0, -0.48, 0.28, -0.44, 0.34, -0.22, 0.24, 0.04, 0.14, 0.16],
    gradient('#881c28', '#f09848', -0.48, 0.1),
    GLASS,
  );
  face(kit, [0, -0.16, 0.33], 1.35, 'cross');
  for (const side of SIDES) {
    kit.ring(0.07, 0.011, GOLD, { at: [side * 0.1, -0.16, 0.35] });
    rod(kit, [side * 0.25, -0.02, side * 0.45, -0.14, side * 0.32, -0.32], 0.035, '#e8b890', { gloss: 1.4 });
  }
  repeat(12, (_, angle) => kit.ball(0.06, WHITE, { at: around(angle, 0.21, 0.14) }));
  blob(kit, [0, 0.28, 0], [0.23, 0.15, 0.23], '#f0e8f8');
  band(kit, 0.19, 0.2, 0.025, '#9858c8');
}

export function rollingPebble(kit: Kit): void {
  kit.group({ at: [0.12, 0, 0], turn: [0, 0, -0.45] }, () => {
    blob(kit, [0, 0, 0], [0.36, 0.31, 0.28], gradient('#607090', '#b8c8d8', -0.3, 0.3), { gloss: 1.2 });
    kit.ring(0.275, 0.018, WHITE, { at: [0, 0.14, 0], turn: FLAT, scale: [1.15, 0.9, 1] });
    face(kit, [0, -0.01, 0.28], 1.3);
  });
  for (const [x, y] of pairs([-0.42, 0.2, -0.5, 0.03, -0.44, -0.13]))
    rod(kit, [x, y, x + 0.18, y], taper(0.006, 0.02), CREAM, { glow: 0.6 });
  for (const [x, size] of pairs([-0.2, 0.08, -0.33, 0.06, -0.44, 0.04]))
    kit.ball(size, '#e0c8a0', { at: [x, -0.29, 0], sides: 10 });
}
