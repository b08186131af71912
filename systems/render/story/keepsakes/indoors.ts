/** The keepsakes of Quill, Russet, Sir Tinsel and Luna. Each is about a metre across, and stands on its origin. */
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, INK, IRON, OAK, PALE_WOOD, WHITE, WINE } from '#render/models/palette.ts';
import { blob, cutout, METAL, rod, tongue } from '#render/models/strokes.ts';

const CLOTH = '#38985c';

export function openBook(kit: Kit): void {
  kit.cylinder(0.06, 0.24, 0.3, OAK, { at: [0, 0.15, 0] });
  kit.group({ at: [0, 0.5, 0], turn: [-0.4, 0, 0] }, () => {
    kit.box([0.92, 0.58, 0.04], CLOTH);
    for (const side of SIDES)
      kit.box([0.41, 0.5, 0.06], CREAM, { at: [side * 0.215, 0, 0.04], bevel: 0.02, glow: 0.25 });
    repeat(4, (line) => kit.patch(0.28, 0.025, INK, { at: [-0.21, 0.15 - line * 0.1, 0.075] }));
    cutout(kit, [0.07, -0.15, 0.2, 0.12, 0.36, -0.15], 0.01, '#78c850', { at: [0, 0, 0.075] });
  });
  kit.leaf(0.5, WHITE, { at: [0.3, 0.55, 0.1], turn: [0, 0, -0.4] });
}

export function tiedBook(kit: Kit): void {
  kit.group({ at: [0, 0.4, 0], turn: [0, -0.35, 0] }, () => {
    for (const side of SIDES) kit.box([0.6, 0.8, 0.04], CLOTH, { at: [0, 0, side * 0.1] });
    kit.box([0.06, 0.8, 0.22], CLOTH, { at: [-0.29, 0, 0] });
    kit.box([0.54, 0.74, 0.16], CREAM);
    kit.box([0.64, 0.08, 0.27], '#e83848', { bevel: 0.01 });
    kit.box([0.08, 0.83, 0.27], '#e83848', { bevel: 0.01 });
    for (const side of SIDES) kit.ring(0.09, 0.035, '#ff5868', { at: [side * 0.11, 0.05, 0.16] });
  });
}

export function twoLetters(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ at: [side * 0.14, 0.32 + side * 0.03, side * -0.06], turn: [-0.15, 0, side * -0.25] }, () => {
      kit.box([0.66, 0.46, 0.04], side > 0 ? '#ffd0dc' : CREAM, { bevel: 0.01, glow: 0.25 });
      rod(kit, [-0.31, 0.21, 0, -0.02, 0.31, 0.21], 0.012, PALE_WOOD, { at: [0, 0, 0.025] });
      blob(kit, [0, -0.02, 0.03], [0.07, 0.07, 0.03], WINE);
    });
  }
  cutout(
    kit,
    [0, 0.62, -0.2, 0.84, -0.16, 0.96, -0.06, 0.98, 0, 0.9, 0.06, 0.98, 0.16, 0.96, 0.2, 0.84],
    0.07,
    '#f03858',
    { glow: 0.4 },
  );
}

export function paperBoat(kit: Kit): void {
  repeat(4, (wave) => blob(kit, [-0.36 + wave * 0.24, 0.07, 0.03], [0.16, 0.1, 0.22], '#48a8e8', { gloss: 1 }));
  cutout(kit, [-0.52, 0.44, 0.52, 0.44, 0.3, 0.12, -0.3, 0.12], 0.16, CREAM, { glow: 0.25 });
  cutout(kit, [-0.27, 0.4, 0.27, 0.4, 0, 0.88], 0.07, WHITE, { glow: 0.25 });
  kit.box([0.12, 0.13, 0.02], '#e83848', { at: [0.14, 0.3, 0.16], turn: [0, 0, 0.2], bevel: 0.005 });
}

export function cribbageBoard(kit: Kit): void {
  kit.group({ at: [0, 0.2, 0.08], turn: [0.7, 0, 0] }, () => {
    kit.box([0.95, 0.09, 0.42], PALE_WOOD);
    repeat(16, (hole) => kit.ball(0.025, OAK, { at: [-0.38 + (hole % 8) * 0.108, 0.04, hole < 8 ? -0.09 : 0.09] }));
    kit.cylinder(0.05, 0.025, 0.26, '#e83848', { at: [0.38, 0.16, -0.09] });
    kit.cylinder(0.05, 0.025, 0.26, '#38a0f0', { at: [-0.27, 0.16, 0.09] });
  });
  for (const side of SIDES) {
    kit.group({ at: [side * 0.15, 0.6, -0.14 + side * 0.02], turn: [0, 0, side * -0.25] }, () => {
      kit.box([0.34, 0.5, 0.02], WHITE, { bevel: 0.008, glow: 0.2 });
      repeat(side > 0 ? 5 : 2, (spot) =>
        kit.ball(0.04, '#e02838', {
          at: [spot === 4 ? 0 : spot % 2 ? 0.08 : -0.08, spot === 4 ? 0 : spot % 3 ? 0.14 : -0.14, 0],
        }),
      );
    });
  }
}

export function greatSpectacles(kit: Kit): void {
  kit.box([0.9, 0.14, 0.4], WINE, { at: [0, 0.07, 0], bevel: 0.06 });
  for (const side of SIDES) {
    kit.ring(0.22, 0.045, BRASS, { at: [side * 0.28, 0.4, 0.08], sides: 20, ...METAL });
    blob(kit, [side * 0.28, 0.4, 0.08], [0.2, 0.2, 0.03], '#b8ecff', { gloss: 1.4, glow: 0.4 });
    kit.tube(
      [
        [side * 0.5, 0.44, 0.08],
        [side * 0.48, 0.46, -0.15],
        [side * 0.4, 0.2, -0.25],
      ],
      0.025,
      BRASS,
      METAL,
    );
  }
  rod(kit, [-0.08, 0.46, 0, 0.53, 0.08, 0.46], 0.03, BRASS, { at: [0, 0, 0.08], ...METAL });
  tongue(kit, [0.42, 0.58, 0.08], 0.3, -0.2);
}

export function doorLantern(kit: Kit): void {
  kit.cylinder(0.2, 0.26, 0.1, IRON, { at: [0, 0.05, 0], sides: 6 });
  kit.cylinder(0.25, 0.18, 0.46, '#ffd060', { at: [0, 0.33, 0], sides: 6, glow: 1.5 });
  repeat(6, (_, angle) => kit.tube([around(angle, 0.19, 0.1), around(angle, 0.26, 0.56)], 0.02, IRON));
  kit.cylinder(0.04, 0.33, 0.2, IRON, { at: [0, 0.66, 0], sides: 6 });
  kit.ring(0.09, 0.022, BRASS, { at: [0, 0.84, 0], ...METAL });
  for (const side of SIDES)
    blob(kit, [0.36 + side * 0.06, 0.72, 0.12], [0.065, 0.09, 0.015], '#e0c8ff', {
      glow: 0.5,
      turn: [0, 0, -side * 0.5],
    });
}

export function cosyBall(kit: Kit): void {
  kit.cylinder(0.2, 0.3, 0.14, BRASS, { at: [0, 0.07, 0], sides: 14, ...METAL });
  kit.ball(0.32, '#c0a8ff', { at: [0, 0.4, 0], gloss: 1.4, glow: 0.7 });
  [0.34, 0.32, 0.27, 0.19, 0.09].forEach((radius, row) =>
    kit.ring(radius, 0.06, row % 2 ? CREAM : '#f0608c', { at: [0, 0.4 + row * 0.085, 0], turn: FLAT, sides: 20 }),
  );
  kit.ball(0.11, '#ffd838', { at: [0, 0.88, 0], mottle: 0.3 });
}
