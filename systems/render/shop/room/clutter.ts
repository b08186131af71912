/** Timber, lights and stores that recur around the room. */
import { LatheGeometry } from 'three';
import { smoothProfile } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, CANDLELIGHT, CREAM, IRON, OAK, TEAL, WINE, WOOD } from '#render/models/palette.ts';

export function beam(kit: Kit, size: Triple, at: Triple, colour = OAK, lean = 0): void {
  kit.box(size, kit.dice.vary(colour), { at, turn: [0, 0, lean], warp: 0.025, mottle: 0.16, bevel: 0.035 });
}

export function candle(kit: Kit, at: Triple, height: number, power: number): void {
  kit.group({ at }, () => {
    kit.cylinder(0.1, 0.08, 0.03, BRASS, { at: [0, 0.015, 0], gloss: 1 });
    kit.cylinder(0.05, 0.056, height, gradient(CREAM, '#ffc070', -height / 2, height / 2), {
      at: [0, height / 2, 0],
      glow: 0.45,
    });
    repeat(3, (drip, angle) => {
      kit.ball(0.018, CREAM, { at: around(angle, 0.05, height - 0.04), scale: [1, 2 + drip, 1], glow: 0.5, sides: 5 });
    });
    kit.lathe([0, 0, 0.03, 0.04, 0.018, 0.09, 0, 0.15], '#ffc860', { at: [0, height + 0.01, 0], glow: 4, sides: 6 });
    kit.halo([0, height + 0.08, 0], CANDLELIGHT, 0.5, 0.5);
    if (power > 0) kit.lamp([0, height + 0.15, 0.1], '#ff9c48', power, 0.6);
  });
}

export function lantern(kit: Kit, at: Triple): void {
  const frame = { sides: 6, shadowless: true };
  kit.group({ at }, () => {
    kit.cylinder(0.14, 0.1, 0.3, gradient('#ffcf70', '#ff8a2a', -0.17, 0.17), { glow: 2.6, sides: 6 });
    kit.cylinder(0.03, 0.21, 0.14, IRON, { ...frame, at: [0, 0.22, 0] });
    kit.cylinder(0.13, 0.09, 0.05, IRON, { ...frame, at: [0, -0.17, 0] });
    repeat(6, (_, angle) => {
      kit.tube([around(angle, 0.105, -0.15), around(angle, 0.148, 0.16)], 0.012, IRON, { ...frame, steps: 1 });
    });
    kit.ring(0.05, 0.012, IRON, { ...frame, at: [0, 0.33, 0] });
    kit.halo([0, 0, 0.1], CANDLELIGHT, 1, 0.7);
    kit.lamp([0, -0.05, 0.1], '#ffb468', 3.4, 1.25);
  });
}

/** A row of books that starts at `at`; the last one leans. */
export function books(kit: Kit, [left, y, z]: Triple, count: number): void {
  let x = left;
  repeat(count, (index) => {
    const width = kit.dice.between(0.07, 0.12);
    const height = kit.dice.between(0.3, 0.44);
    const lean = index === count - 1 ? 0.24 : 0;
    kit.group({ at: [x + width / 2 + lean * 0.38, y, z], turn: [0, 0, lean] }, () => {
      const cover = kit.dice.vary(kit.dice.pick([WINE, TEAL, '#3e4a86', '#b9772f', '#5d3d75']));
      kit.box([width, height, 0.28], cover, { at: [0, height / 2, 0], bevel: 0.015 });
      for (const band of [0.2, 0.8]) kit.patch(width * 0.85, 0.02, BRASS, { at: [0, height * band, 0.143], glow: 0.2 });
    });
    x += width + 0.005;
  });
}

export function barrel(kit: Kit, at: Triple): void {
  const stave = smoothProfile([0.34, 0, 0.42, 0.3, 0.42, 0.6, 0.34, 0.9], 6);
  kit.group({ at, scale: 0.95 }, () => {
    repeat(14, (_, angle) =>
      kit.add(new LatheGeometry(stave, 2, angle, HALF_TURN / 7 - 0.02), kit.dice.vary(WOOD, 0.06)),
    );
    kit.cylinder(0.33, 0.33, 0.84, '#6e452b', { at: [0, 0.43, 0], sides: 14 });
    for (const y of [0.14, 0.76])
      kit.ring(0.385, 0.022, IRON, { at: [0, y, 0], turn: FLAT, scale: [1, 1, 1.7], gloss: 0.4 });
    kit.ring(0.335, 0.026, WOOD, { at: [0, 0.89, 0], turn: FLAT });
  });
}

export function sackOfBerries(kit: Kit, at: Triple, scale: number, colour: string): void {
  kit.group({ at, scale }, () => {
    kit.lathe([0, 0, 0.3, 0.03, 0.36, 0.2, 0.3, 0.44, 0.27, 0.52], '#c3a171', { warp: 0.04, mottle: 0.15 });
    kit.ring(0.28, 0.06, '#d5b784', { at: [0, 0.52, 0], turn: FLAT, warp: 0.05 });
    repeat(16, (berry) => {
      const radius = 0.055 * Math.sqrt(berry);
      kit.ball(0.075, kit.dice.vary(colour, 0.07), {
        at: around(berry * GOLDEN_ANGLE, radius, 0.63 - radius * 0.4),
        gloss: 0.4,
      });
    });
  });
}

/** Six logs in a pyramid, their cut ends toward the viewer. */
export function logPile(kit: Kit): void {
  repeat(3, (row) => {
    repeat(3 - row, (column) => {
      kit.group({ at: [(column + row / 2 - 1) * 0.215, 0.105 + row * 0.185, kit.dice.jitter(0.03)] }, () => {
        kit.cylinder(0.105, 0.105, 0.55, kit.dice.vary('#7a4c2e'), { turn: FLAT, sides: 12 });
        kit.disc(0.088, '#e0b478', { at: [0, 0, 0.278] });
        kit.ring(0.048, 0.006, '#b07a48', { at: [0, 0, 0.278] });
      });
    });
  });
}

export function coinStacks(kit: Kit): void {
  const stacks = [
    { x: -0.07, z: -0.03, coins: 6 },
    { x: 0.075, z: -0.04, coins: 4 },
    { x: 0.02, z: 0.09, coins: 2 },
  ];
  for (const { x, z, coins } of stacks) {
    repeat(coins, (coin) => {
      const at: Triple = [x + kit.dice.jitter(0.008), 0.012 + coin * 0.027, z];
      kit.cylinder(0.065, 0.065, 0.022, coin % 2 ? '#f0a818' : '#c88010', { at, gloss: 1, glow: 0.15, sides: 14 });
    });
  }
}

export function wallShelf(kit: Kit, [x, y, z]: Triple, width: number): void {
  beam(kit, [width, 0.07, 0.42], [x, y, z], WOOD);
  for (const side of SIDES) {
    kit.box([0.07, 0.3, 0.07], OAK, { at: [x + side * (width / 2 - 0.2), y - 0.14, z - 0.04], turn: [0.8, 0, 0] });
  }
}
