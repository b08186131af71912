/** Decorations that stand on furniture. */
import { limb, pointedEars } from '#render/customers/models/anatomy.ts';
import { puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { heart } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, OAK, WINE } from '#render/models/palette.ts';

const METAL = { gloss: 1.2, glow: 0.35 };

export function musicBox(kit: Kit): void {
  kit.box([0.4, 0.17, 0.32], WINE, { at: [0, 0.105, 0], gloss: 0.6, glow: 0.15 });
  for (const y of [0.02, 0.19]) kit.box([0.44, 0.035, 0.36], OAK, { at: [0, y, 0] });
  kit.add(puffed(heart(0.04), 0.008), GOLD, { ...METAL, at: [0, 0.105, 0.165] });
  kit.tube(
    [
      [0.2, 0.1, 0],
      [0.28, 0.1, 0],
      [0.29, 0.18, 0],
      [0.36, 0.19, 0],
    ],
    0.014,
    BRASS,
    METAL,
  );
  kit.tube(
    [
      [0, 0.2, -0.08],
      [0, 0.33, -0.14],
      [0, 0.42, -0.08],
    ],
    0.028,
    BRASS,
    METAL,
  );
  kit.group({ at: [0, 0.41, -0.09], turn: [0.95, 0.3, 0] }, () => {
    kit.lathe([0.028, 0, 0.06, 0.12, 0.18, 0.23], GOLD, METAL);
    kit.lathe([0.18, 0.23, 0.06, 0.14, 0, 0.08], gradient('#4a1810', GOLD, 0.1, 0.23), METAL);
    kit.ring(0.18, 0.016, GOLD, { ...METAL, at: [0, 0.23, 0], turn: FLAT, sides: 18 });
  });
}

export function tipJar(kit: Kit): void {
  const glass = gradient('#e89008', '#58a0a8', 0.2, 0.26);
  kit.lathe([0, 0, 0.13, 0.005, 0.16, 0.1, 0.15, 0.24, 0.11, 0.3], glass, { gloss: 1.6, glow: 0.35 });
  kit.ring(0.12, 0.02, '#d8ecec', { ...METAL, at: [0, 0.31, 0], turn: FLAT, sides: 16 });
  kit.ring(0.135, 0.012, WINE, { at: [0, 0.27, 0], turn: FLAT, sides: 16 });
  repeat(7, (coin) => {
    const angle = coin * GOLDEN_ANGLE;
    const at = around(angle, 0.07 - coin * 0.009, 0.31 + coin * 0.014);
    kit.cylinder(0.055, 0.055, 0.016, '#f8b018', {
      ...METAL,
      at,
      turn: [0.4 + coin * 0.14, coin < 5 ? angle : 0, 0],
      sides: 12,
    });
  });
  kit.ball(0.085, CREAM, { at: [0, 0.15, 0.15], scale: [1, 0.85, 0.2], glow: 0.3 });
  kit.slab(heart(0.045), 0, '#e0385a', { at: [0, 0.15, 0.17], glow: 0.4 });
}

export function orrery(kit: Kit): void {
  kit.lathe([0, 0, 0.2, 0, 0.18, 0.04, 0.05, 0.09, 0.025, 0.2, 0.025, 0.45], BRASS, { ...METAL, sharp: true });
  kit.group({ at: [0, 0.5, 0], turn: [0.35, 0, 0.3] }, () => {
    kit.ball(0.11, '#ffb030', { glow: 1.8, sides: 14 });
    const planets = ['#ff6a50', '#48b0ff', '#b878ff'];
    planets.forEach((colour, orbit) => {
      const radius = 0.21 + orbit * 0.12;
      const at = around([0.5, -1.3, 1.7][orbit], radius);
      kit.ring(radius, 0.012, GOLD, { ...METAL, turn: FLAT, sides: 28 });
      kit.ball(0.05 + orbit * 0.014, colour, { at, glow: 0.6, gloss: 1, sides: 12 });
      if (orbit === 2) kit.ring(0.115, 0.01, CREAM, { ...METAL, at, turn: [-1.2, 0, 0.4] });
    });
  });
  // A star chart behind it, or the brass would be lost against the plaster.
  kit.group({ at: [0, 0.46, -0.2], turn: [-0.15, 0.2, 0] }, () => {
    kit.disc(0.4, '#1c2058', { glow: 0.6, sides: 28 });
    kit.ring(0.4, 0.022, BRASS, METAL);
    repeat(12, (_, angle) =>
      kit.ball(0.014, CREAM, { at: [Math.sin(angle) * 0.34, Math.cos(angle) * 0.34, 0], glow: 1 }),
    );
  });
}

/** A beckoning cat with a coin. */
export function goldenCat(kit: Kit): void {
  const gold = '#f0a414';
  const gilt = { gloss: 1.6, glow: 0.4, sides: 16 };
  kit.ball(0.26, WINE, { at: [0, 0.04, 0], scale: [1, 0.25, 0.8], glow: 0.2 });
  kit.lathe([0, 0.06, 0.18, 0.09, 0.19, 0.22, 0.11, 0.42], gold, gilt);
  kit.ring(0.125, 0.024, '#e02840', { at: [0, 0.38, 0.01], turn: [QUARTER_TURN + 0.2, 0, 0], glow: 0.3 });
  kit.ball(0.085, '#ffe890', { ...gilt, at: [0.03, 0.2, 0.18], scale: [0.85, 1.15, 0.25] });
  limb(
    kit,
    [
      [-0.13, 0.3, 0.04],
      [-0.26, 0.38, 0.07],
      [-0.28, 0.54, 0.1],
    ],
    0.052,
    gold,
    GOLD,
  );
  limb(
    kit,
    [
      [0.14, 0.32, 0.06],
      [0.1, 0.27, 0.19],
    ],
    0.042,
    gold,
    GOLD,
  );
  kit.group({ at: [0, 0.52, 0.02], turn: [-0.2, 0, 0] }, () => {
    kit.ball(0.16, gold, { ...gilt, scale: [1.2, 0.95, 1] });
    pointedEars(kit, [0.12, 0.16, 0], 0.75, GOLD, '#e02840');
    for (const side of SIDES) {
      kit.ring(0.032, 0.009, INK, { at: [side * 0.08, 0.01, 0.148], turn: [0, side * 0.35, 0], arc: HALF_TURN });
      kit.ring(0.022, 0.006, INK, { at: [side * 0.022, -0.04, 0.156], turn: [0, 0, HALF_TURN], arc: HALF_TURN });
    }
    kit.ball(0.016, '#e02840', { at: [0, -0.025, 0.162] });
  });
}
