/** The keepsakes of Wisp, Granny Bramble and Cinder. Each is about a metre across, and stands on its origin. */
import { greenLeaf } from '#render/ingredients/parts.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GOLD, INK, OAK, PALE_WOOD, TWINE, WHITE, WINE } from '#render/models/palette.ts';
import { band, blob, cutout, METAL, rod, taper, tongue } from '#render/models/strokes.ts';

const CRUST = '#e8a040';
const DAMSON = '#8a2868';

export function birthdayCake(kit: Kit): void {
  kit.lathe([0.24, 0, 0.08, 0.06, 0.08, 0.14, 0.48, 0.18], WHITE, { sharp: true, gloss: 1 });
  kit.cylinder(0.38, 0.38, 0.3, '#fff0a8', { at: [0, 0.33, 0], sides: 18, glow: 0.4 });
  band(kit, 0.38, 0.33, 0.03, '#ff8cbc');
  repeat(12, (_, angle) => kit.ball(0.065, WHITE, { at: around(angle, 0.34, 0.48), glow: 0.3 }));
  repeat(6, (_, angle) => {
    kit.cylinder(0.025, 0.025, 0.2, '#70c8f8', { at: around(angle, 0.22, 0.58) });
    tongue(kit, around(angle, 0.22, 0.68), 0.16);
  });
}

export function lemonTree(kit: Kit): void {
  kit.lathe([0, 0, 0.18, 0, 0.26, 0.3, 0.29, 0.31, 0.29, 0.38, 0, 0.36], '#d87040', { sharp: true });
  rod(kit, [0, 0.35, 0.03, 0.55, -0.01, 0.76], taper(0.03, 0.02), '#689838');
  repeat(4, (leaf) =>
    greenLeaf(kit, [0.01, 0.52 + leaf * 0.07, 0], 0.36, leaf % 2 ? 0.9 - leaf * 0.15 : -1.1 + leaf * 0.25),
  );
  blob(kit, [0.34, 0.12, 0.16], [0.17, 0.12, 0.12], '#ffe438', { gloss: 0.8, glow: 0.3 });
}

export function jamJar(kit: Kit): void {
  kit.lathe([0, 0, 0.28, 0.02, 0.31, 0.3, 0.28, 0.56, 0.24, 0.62], DAMSON, { gloss: 1.3, glow: 0.3 });
  kit.lathe([0.38, 0.52, 0.27, 0.64, 0.26, 0.72, 0, 0.76], '#ff9090', { mottle: 0.4 });
  band(kit, 0.27, 0.65, 0.02, TWINE);
  for (const side of SIDES)
    cutout(kit, [0, 0.32, side * 0.16, 0.04, side * 0.05, 0.03], 0.015, '#3878e0', { at: [0, 0, 0.33] });
  blob(kit, [0, 0.34, 0.32], [0.15, 0.15, 0.04], '#4890f8', { glow: 0.3 });
  blob(kit, [0, 0.34, 0.35], [0.07, 0.07, 0.03], CREAM);
}

export function prizeCup(kit: Kit): void {
  kit.box([0.42, 0.13, 0.36], OAK, { at: [0, 0.065, 0] });
  kit.lathe([0.16, 0.13, 0.05, 0.2, 0.05, 0.34, 0.22, 0.44, 0.29, 0.76], GOLD, METAL);
  for (const side of SIDES) kit.ring(0.13, 0.03, GOLD, { at: [side * 0.32, 0.6, 0], ...METAL });
  blob(kit, [0, 0.76, 0], [0.28, 0.08, 0.28], DAMSON, { gloss: 1.3 });
  rod(kit, [0.08, 0.76, 0.08, 0.56], taper(0.04, 0.05), DAMSON, { at: [0, 0, 0.26], gloss: 1.3 });
  rod(kit, [-0.05, 0.76, -0.22, 1], 0.025, PALE_WOOD);
}

export function goldenPie(kit: Kit): void {
  kit.group({ at: [0, 0.26, 0], turn: [0.6, 0, 0] }, () => {
    kit.cylinder(0.46, 0.36, 0.16, '#b8c4dc', { sides: 18, ...METAL });
    blob(kit, [0, 0.09, 0], [0.42, 0.15, 0.42], CRUST, { gloss: 1, glow: 0.25 });
    repeat(16, (_, angle) => kit.ball(0.07, '#f8c060', { at: around(angle, 0.43, 0.1), gloss: 0.8 }));
    repeat(4, (_, angle) => blob(kit, around(angle, 0.17, 0.22), [0.03, 0.02, 0.08], WINE, { turn: [0, angle, 0] }));
  });
  tongue(kit, [0, 0.5, 0], 0.4);
}

export function bunHoard(kit: Kit): void {
  kit.box([0.8, 0.34, 0.48], WINE, { at: [0, 0.17, 0] });
  kit.box([0.8, 0.44, 0.08], WINE, { at: [0, 0.56, -0.28], turn: [-0.25, 0, 0] });
  for (const x of [-0.28, 0, 0.28])
    kit.box([0.08, x ? 0.36 : 0.14, 0.51], GOLD, { at: [x, x ? 0.17 : 0.26, 0], bevel: 0.01, ...METAL });
  for (const [x, y] of [
    [-0.24, 0.4],
    [0, 0.4],
    [0.24, 0.4],
    [-0.12, 0.56],
    [0.12, 0.56],
    [0, 0.72],
  ]) {
    blob(kit, [x, y, 0.04], [0.14, 0.11, 0.16], CRUST, { gloss: 0.9, glow: 0.25 });
    for (const side of SIDES) kit.ball(0.02, INK, { at: [x + side * 0.05, y + 0.04 + side * 0.015, 0.18] });
  }
}
