/** The talisman desk from above. The tablet's face lies at height 0 and reaches 1 from the origin each way. */
import { Color, type Vector3 } from 'three';
import { bottle } from '#render/brewing/bottle.ts';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FLAT, gradient, noise, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { crescent } from '#render/models/outlines.ts';
import {
  BRASS,
  CANDLELIGHT,
  CREAM,
  GREENS,
  IRON,
  OAK,
  POTION_COLOURS,
  TEAL,
  WINE,
  WOOD,
} from '#render/models/palette.ts';

export const INK_GLOW = '#6ff0d8';
const SLATE = { middle: '#27305e', edge: '#12122c' };
const TABLE = { top: -0.2, halfWidth: 5.2, planks: 11, plankDepth: 0.74 };
const FRAME = { width: 0.13, middle: 1.06 };

function planks(kit: Kit): void {
  repeat(TABLE.planks, (row) => {
    const z = (row - (TABLE.planks - 1) / 2) * TABLE.plankDepth;
    const wood = new Color(kit.dice.vary(WOOD));
    const grain = (point: Vector3) => blend(wood, OAK, 0.22 + 0.2 * noise(point.x * 0.9 + row * 3, row, point.z * 16));
    const size = [TABLE.halfWidth * 2, 0.14, TABLE.plankDepth - 0.015] as const;
    kit.box(size, grain, { at: [0, TABLE.top - 0.07, z], cell: 0.11, bevel: 0.025 });
  });
  kit.box([TABLE.halfWidth * 2, 0.04, TABLE.planks * TABLE.plankDepth], '#1c1018', {
    at: [0, TABLE.top - 0.2, 0],
    cell: 2,
  });
}

function tablet(kit: Kit): void {
  const slate = ({ x, z }: Vector3) => blend(SLATE.middle, SLATE.edge, Math.hypot(x, z) / 1.5);
  kit.box([2.04, 0.2, 2.04], slate, { at: [0, -0.1, 0], cell: 0.09, mottle: 0.12, glow: 0.9 });
  for (const turn of [0, 1, 2, 3]) {
    kit.group({ turn: [0, turn * QUARTER_TURN, 0] }, () => {
      kit.box([2.2, 0.25, FRAME.width], TEAL, { at: [0, -0.08, FRAME.middle], cell: 0.12, mottle: 0.15 });
      kit.box([1.96, 0.02, 0.016], BRASS, { at: [0, 0.04, 1.005], bevel: 0.005, gloss: 1, glow: 0.2 });
      kit.group({ at: [FRAME.middle, 0, FRAME.middle] }, () => {
        kit.box([0.24, 0.29, 0.24], BRASS, { at: [0, -0.07, 0], bevel: 0.04, cell: 0.1, gloss: 1 });
        kit.ball(0.062, '#8f5cf0', { at: [0, 0.075, 0], sides: 12, gloss: 1.4, glow: 0.5 });
      });
      for (const place of [-0.66, -0.33, 0, 0.33, 0.66]) {
        const rune = place === 0 ? crescent(0.042) : star(0.032, 4, 0.4);
        kit.slab(rune, 0, BRASS, { at: [place, 0.048, FRAME.middle + 0.01], turn: FLAT, glow: 0.5 });
      }
    });
  }
}

/** Stands on its origin. */
export function inkwell(kit: Kit): void {
  const glass = { gloss: 1.3, sides: 30, steps: 20 };
  kit.lathe([0, 0, 0.2, 0.005, 0.25, 0.1, 0.2, 0.22, 0.11, 0.27, 0.11, 0.32], '#2a4a7a', glass);
  kit.ring(0.115, 0.028, BRASS, { ...glass, at: [0, 0.32, 0], turn: FLAT });
  kit.disc(0.1, INK_GLOW, { at: [0, 0.325, 0], turn: FLAT, glow: 1.6 });
  kit.group({ at: [0.02, 0.3, 0], turn: [0, 0, -0.95] }, () => {
    kit.cylinder(0.008, 0.016, 0.9, CREAM, { at: [0, 0.42, 0], sides: 6 });
    kit.leaf(0.72, gradient(CREAM, '#e878a8', 0.2, 0.7), {
      at: [0, 0.22, -0.01],
      turn: [0, -0.9, 0],
      scale: [0.62, 1, 0.5],
      sides: 14,
      glow: 0.3,
    });
  });
}

/** The room's candles have too few faces to be seen this close. */
export function stubOfCandle(kit: Kit, height: number, power: number): void {
  const round = { sides: 24 };
  kit.cylinder(0.2, 0.16, 0.04, BRASS, { ...round, at: [0, 0.02, 0], gloss: 1 });
  const wax = gradient(CREAM, '#ffc070', height * 0.4, height);
  kit.lathe([0.1, 0.03, 0.1, height * 0.6, 0.1, height - 0.02, 0.08, height, 0, height - 0.015], wax, {
    ...round,
    glow: 0.55,
  });
  repeat(5, (drip, angle) =>
    kit.ball(0.026, '#ffdca0', {
      at: around(angle, 0.095, height - 0.06),
      scale: [1, 2 + (drip % 3), 1],
      glow: 0.6,
      sides: 10,
    }),
  );
  kit.lathe([0, 0, 0.04, 0.06, 0.028, 0.16, 0, 0.3], gradient('#ff9a3c', '#ffe890', 0, 0.15), {
    at: [0, height + 0.02, 0],
    glow: 3,
    sides: 14,
    steps: 14,
  });
  kit.halo([0, height + 0.15, 0], CANDLELIGHT, 0.55, 0.5);
  kit.lamp([0, height + 0.4, 0.1], '#ff9c48', power, 0.6);
}

function clutter(kit: Kit): void {
  kit.group({ at: [1.5, 0, 0.92], scale: 0.8 }, () => {
    inkwell(kit);
    kit.lamp([0, 0.9, 0.15], INK_GLOW, 0.35, 0.5);
    kit.halo([0, 0.34, 0], INK_GLOW, 0.35, 0.3);
  });
  kit.group({ at: [-1.5, 0, -0.82] }, () => stubOfCandle(kit, 0.24, 1.6));
  kit.group({ at: [1.52, 0, -0.62] }, () => stubOfCandle(kit, 0.4, 1.2));

  // Sealing wax, and the seal.
  kit.box([0.1, 0.09, 0.52], WINE, { at: [-1.9, 0.045, 0.95], turn: [0, 1.1, 0], gloss: 0.8, cell: 0.1 });
  kit.group({ at: [-1.42, 0, 0.98] }, () => {
    kit.cylinder(0.12, 0.13, 0.06, BRASS, { at: [0, 0.03, 0], sides: 16, gloss: 1 });
    kit.lathe([0.05, 0.06, 0.04, 0.2, 0.1, 0.32, 0, 0.42], OAK, { gloss: 0.6, sides: 22, steps: 18 });
  });
  kit.group({ at: [-0.55, 0, -1.55], turn: [0, 0.12, 0] }, () => {
    kit.cylinder(0.11, 0.11, 1.1, CREAM, { at: [0, 0.11, 0], turn: [0, 0, QUARTER_TURN], sides: 14 });
    kit.ring(0.115, 0.022, WINE, { at: [0, 0.11, 0], turn: [0, QUARTER_TURN, 0] });
  });
  bottle(kit, { at: [0.7, 0, -1.62], scale: 1.2, form: 'round', colour: POTION_COLOURS[4] });
  kit.group({ at: [0.35, 0.03, 1.55], turn: [0, 1.3, 0] }, () => {
    kit.cylinder(0.012, 0.012, 0.9, IRON, { turn: FLAT, sides: 5 });
    repeat(10, (leaf) => {
      const side = SIDES[leaf % 2];
      kit.group({ at: [0, 0.02, 0.35 - leaf * 0.08], turn: FLAT }, () =>
        kit.leaf(0.26, GREENS[leaf % GREENS.length], { turn: [0, 0, side * 0.8], sides: 6 }),
      );
    });
  });
  repeat(3, (coin, angle) => {
    const [x, , z] = around(angle, 0.13);
    kit.cylinder(0.1, 0.1, 0.03, BRASS, { at: [x - 0.75, 0.015 + coin * 0.012, z + 1.55], sides: 14, gloss: 1 });
  });
}

export function tabletop(kit: Kit): void {
  planks(kit);
  tablet(kit);
  kit.group({ at: [0, TABLE.top, 0] }, () => clutter(kit));
  kit.lamp([-0.6, 2.4, 0.9], '#ffc890', 2.2, 2.1, 0.3);
}
