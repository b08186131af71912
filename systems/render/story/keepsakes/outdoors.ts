/** The keepsakes of Hazel, Bogsworth, Button, Marl and Finn. Each is about a metre across, and stands on its origin. */
import { greenLeaf } from '#render/ingredients/parts.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, GOLD, INK, OAK, PALE_WOOD, TWINE, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, cutout, gem, METAL, rod, taper, toadstool } from '#render/models/strokes.ts';

const WATER = { gloss: 1.2, glow: 0.3 };

export function woodenSpoon(kit: Kit): void {
  kit.box([0.5, 0.14, 0.36], OAK, { at: [0, 0.07, 0] });
  kit.box([0.26, 0.07, 0.02], BRASS, { at: [0, 0.07, 0.18], ...METAL });
  rod(kit, [0, 0.1, 0, 0.66], taper(0.055, 0.04), PALE_WOOD);
  blob(kit, [0, 0.8, 0], [0.17, 0.22, 0.06], PALE_WOOD);
  blob(kit, [0, 0.8, 0.035], [0.12, 0.16, 0.035], WOOD);
  for (const side of SIDES) {
    cutout(kit, [0, 0.48, side * 0.26, 0.6, side * 0.26, 0.38], 0.05, '#a050e0', { at: [0, 0, 0.05] });
    cutout(kit, [side * 0.06, 0.5, side * 0.36, 0.92, side * 0.42, 0.7, side * 0.3, 0.56], 0.02, WHITE, {
      at: [0, 0, -0.04],
      glow: 0.3,
    });
  }
}

export function plantedBoots(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ at: [side * 0.2, 0, 0], turn: [0, side * 0.6, 0] }, () => {
      kit.cylinder(0.16, 0.13, 0.44, '#7a3cb0', { at: [0, 0.28, 0], gloss: 0.8, sides: 12 });
      blob(kit, [0, 0.1, 0.12], [0.14, 0.11, 0.27], '#7a3cb0', { gloss: 0.8 });
      band(kit, 0.16, 0.48, 0.03, GOLD);
      repeat(4, (flower, angle) => {
        const top = around(angle + side, 0.15, 0.72 + (flower % 2) * 0.16);
        kit.tube([[0, 0.45, 0], top], 0.018, '#58a840');
        kit.ball(0.085, flower % 2 ? '#ffd838' : '#ff7aa8', { at: top, glow: 0.3 });
      });
    });
  }
}

export function lilyCrown(kit: Kit): void {
  kit.cylinder(0.5, 0.48, 0.05, '#50b048', { at: [0, 0.03, 0], sides: 18 });
  kit.group({ at: [0, 0.08, 0], turn: [0, 0, 0.12] }, () => {
    blob(kit, [0, 0.34, 0], [0.27, 0.27, 0.27], '#d02848');
    kit.cylinder(0.32, 0.28, 0.24, GOLD, { at: [0, 0.14, 0], sides: 14, ...METAL });
    band(kit, 0.3, 0.04, 0.05, WHITE);
    repeat(6, (point, angle) => {
      kit.cylinder(0.01, 0.1, 0.3, GOLD, { at: around(angle, 0.28, 0.4), ...METAL });
      gem(kit, around(angle, 0.29, 0.58), 0.06, point % 2 ? '#40e0c0' : WHITE);
    });
  });
}

export function royalBath(kit: Kit): void {
  kit.lathe([0, 0.14, 0.24, 0.16, 0.32, 0.34, 0.34, 0.5], WHITE, { scale: [1.45, 1, 0.85], gloss: 1 });
  kit.ring(0.34, 0.04, GOLD, { at: [0, 0.5, 0], turn: FLAT, scale: [1.45, 0.85, 1], ...METAL });
  kit.disc(0.33, '#58c8e8', { at: [0, 0.48, 0], turn: FLAT, scale: [1.45, 0.85, 1], ...WATER });
  for (const x of SIDES) for (const z of SIDES) kit.ball(0.085, GOLD, { at: [x * 0.3, 0.085, z * 0.14], ...METAL });
  rod(kit, [-0.46, 0.5, -0.46, 0.8, -0.34, 0.88, -0.26, 0.78], 0.035, GOLD, METAL);
  repeat(5, (bubble) =>
    kit.ball(0.1 - bubble * 0.012, '#e0f6ff', { at: [0.3 - (bubble % 2) * 0.17, 0.54 + bubble * 0.08, 0], ...WATER }),
  );
}

export function stumpHouse(kit: Kit): void {
  kit.lathe([0.48, 0, 0.36, 0.12, 0.32, 0.4, 0.33, 0.64], WOOD, { mottle: 0.3 });
  kit.cylinder(0.33, 0.33, 0.03, '#ecc890', { at: [0, 0.65, 0], sides: 16 });
  blob(kit, [0, 0.16, 0.35], [0.13, 0.22, 0.06], '#e83848');
  kit.ball(0.025, GOLD, { at: [0.06, 0.18, 0.41] });
  blob(kit, [0.15, 0.49, 0.28], [0.08, 0.08, 0.04], '#ffe070', { glow: 1.4 });
  kit.group({ at: [-0.1, 0.66, 0], scale: 0.34 }, () => toadstool(kit, '#e83040'));
}

export function leafTent(kit: Kit): void {
  for (const side of SIDES)
    kit.box([0.04, 0.82, 0.6], side > 0 ? '#58b040' : '#78c850', {
      at: [side * 0.22, 0.34, 0],
      turn: [0, 0, side * 0.58],
    });
  cutout(kit, [-0.38, 0, 0.38, 0, 0, 0.62], 0.02, '#ffc860', { at: [0, 0, 0.05], glow: 1 });
  rod(kit, [0, 0.6, 0, 1], 0.02, OAK);
  cutout(kit, [0, 1, 0.3, 0.9, 0, 0.8], 0.02, '#e83848');
  kit.group({ at: [0, 0, 0.26], scale: 0.3 }, () => toadstool(kit, '#e83040'));
}

export function sandcastle(kit: Kit): void {
  const sand = '#f0cc80';
  blob(kit, [0, 0.02, 0], [0.5, 0.07, 0.36], sand);
  for (const [x, height] of [
    [-0.28, 0.36],
    [0, 0.6],
    [0.28, 0.36],
  ]) {
    kit.cylinder(0.14, 0.18, height, sand, { at: [x, height / 2 + 0.04, 0], mottle: 0.15 });
    kit.group({ at: [x, height + 0.07, 0] }, () =>
      repeat(5, (_, angle) => kit.box([0.06, 0.08, 0.06], sand, { at: around(angle, 0.11), bevel: 0.01 })),
    );
  }
  blob(kit, [0, 0.12, 0.16], [0.07, 0.12, 0.04], OAK);
  rod(kit, [0, 0.6, 0, 1], 0.015, OAK);
  cutout(kit, [0, 1, 0.26, 0.91, 0, 0.82], 0.02, '#38a0f0');
}

export function shellBench(kit: Kit): void {
  kit.box([0.92, 0.07, 0.36], PALE_WOOD, { at: [0, 0.3, 0] });
  for (const y of [0.5, 0.66]) kit.box([0.92, 0.11, 0.04], PALE_WOOD, { at: [0, y, -0.17] });
  for (const side of SIDES) {
    kit.box([0.07, 0.74, 0.07], OAK, { at: [side * 0.38, 0.37, -0.2] });
    kit.box([0.07, 0.3, 0.07], OAK, { at: [side * 0.38, 0.15, 0.13] });
  }
  repeat(5, (whorl) =>
    kit.ball(0.17 - whorl * 0.03, whorl % 2 ? CREAM : '#ff9c98', {
      at: [-0.14 + whorl * 0.1, 0.49 + whorl * 0.025, 0.04],
      gloss: 1,
    }),
  );
}

export function carvedWhale(kit: Kit): void {
  const blue = '#4888d8';
  kit.cylinder(0.3, 0.33, 0.08, OAK, { at: [0, 0.04, 0], sides: 14 });
  blob(kit, [-0.1, 0.34, 0], [0.38, 0.26, 0.24], blue, { gloss: 0.8 });
  blob(kit, [-0.13, 0.25, 0.03], [0.32, 0.16, 0.21], CREAM);
  rod(kit, [0.1, 0.32, 0.36, 0.38, 0.42, 0.6], taper(0.18, 0.05), blue, { sides: 10 });
  cutout(kit, [0.42, 0.56, 0.24, 0.76, 0.42, 0.68, 0.58, 0.78], 0.04, blue);
  kit.ball(0.04, INK, { at: [-0.27, 0.38, 0.2], gloss: 1 });
  for (const side of SIDES)
    rod(kit, [-0.18, 0.58, -0.18 + side * 0.04, 0.84, -0.18 + side * 0.17, 0.8], taper(0.025, 0.05), '#c0f0ff', WATER);
}

export function springWater(kit: Kit): void {
  kit.lathe([0, 0, 0.27, 0.02, 0.3, 0.3, 0.24, 0.52, 0.12, 0.6, 0.12, 0.72], '#70d8f0', WATER);
  kit.cylinder(0.12, 0.1, 0.12, PALE_WOOD, { at: [0, 0.76, 0] });
  band(kit, 0.13, 0.64, 0.025, TWINE);
  kit.box([0.26, 0.18, 0.02], CREAM, { at: [0, 0.28, 0.3], bevel: 0.005 });
  repeat(5, (frond) => greenLeaf(kit, [0.1, 0.62, 0.1], 0.42 - frond * 0.03, -0.2 - frond * 0.33));
}
