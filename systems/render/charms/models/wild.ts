/** The charms that suit any build. */
import { twinkle } from '#render/ingredients/minerals.ts';
import { face } from '#render/ingredients/parts.ts';
import { cork, GLASS } from '#render/ingredients/vessels.ts';
import { pairs, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { heart } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, PALE_WOOD, WHITE, WINE } from '#render/models/palette.ts';
import { band, blob, cutout, gem, METAL, onDial, rod, rounded, SILVER, taper } from '#render/models/strokes.ts';

function coin(kit: Kit, at: Triple, radius: number): void {
  kit.group({ at, scale: radius }, () => {
    kit.cylinder(1, 1, 0.2, '#e8a020', { ...METAL, turn: [QUARTER_TURN, 0, 0], sides: 16, glow: 0.2 });
    kit.ring(0.92, 0.11, GOLD, { ...METAL, at: [0, 0, 0.1], sides: 16 });
    kit.slab(star(0.6), 0.06, '#fff090', { at: [0, 0, 0.1], glow: 0.4 });
  });
}

export function misersLoop(kit: Kit): void {
  kit.ring(0.3, 0.03, '#d83848', { at: [0, 0.12, 0] });
  kit.ball(0.06, '#d83848', { at: [0, 0.42, 0] });
  for (const side of SIDES) {
    kit.ring(0.08, 0.025, '#d83848', { at: [side * 0.11, 0.47, 0], scale: [1.2, 0.75, 1], turn: [0, 0, side * 0.4] });
    coin(kit, [side * 0.32, -0.06, 0.05], 0.15);
    kit.ball(0.05, '#38b898', { at: [side * 0.28, 0.22, 0], gloss: 1 });
  }
  coin(kit, [0, -0.28, 0.1], 0.21);
}

export function titheBox(kit: Kit): void {
  kit.group({ at: [0, -0.2, 0], turn: [0.25, -0.35, 0] }, () => {
    kit.box([0.66, 0.46, 0.42], '#a85830');
    kit.box([0.74, 0.09, 0.5], PALE_WOOD, { at: [0, 0.25, 0] });
    kit.box([0.34, 0.02, 0.07], INK, { at: [0, 0.295, 0] });
    for (const side of SIDES) kit.box([0.07, 0.48, 0.45], BRASS, { ...METAL, at: [side * 0.26, 0, 0], bevel: 0.015 });
    kit.add(puffed(heart(0.12), 0.02), GOLD, { ...METAL, at: [0, 0, 0.22] });
    kit.ball(0.028, INK, { at: [0, -0.01, 0.235] });
  });
  coin(kit, [0, 0.27, 0.08], 0.16);
  twinkle(kit, [0.27, 0.36, 0.1], 0.08);
}

export function spareBottle(kit: Kit): void {
  for (const [x, y, scale, lean] of [
    [-0.14, 0, 1, 0.12],
    [0.27, -0.2, 0.6, -0.25],
  ]) {
    kit.group({ at: [x, y, 0.3 - scale * 0.3], scale, turn: [0, 0, lean] }, () => {
      kit.lathe([0, -0.47, 0.2, -0.45, 0.23, -0.25, 0.22, 0], gradient('#10906c', '#68f0b8', -0.45, 0), GLASS);
      kit.lathe([0.22, 0, 0.17, 0.13, 0.08, 0.22, 0.08, 0.38], '#a8d8e0', GLASS);
      cork(kit, 0.09, 0.38);
      band(kit, 0.095, 0.24, 0.022, '#e04048');
      kit.box([0.24, 0.22, 0.02], CREAM, { at: [0, -0.2, 0.23] });
      kit.slab(star(0.085), 0, WINE, { at: [0, -0.2, 0.243] });
    });
  }
}

export function thimble(kit: Kit): void {
  kit.group({ turn: [0.1, 0, -0.2] }, () => {
    kit.lathe([0.31, -0.4, 0.28, -0.1, 0.24, 0.2, 0.15, 0.33, 0, 0.36], SILVER, { gloss: 1.6, sides: 22 });
    band(kit, 0.32, -0.4, 0.04, SILVER);
    band(kit, 0.295, -0.2, 0.022, GOLD);
    repeat(32, (dimple) => {
      const row = Math.floor(dimple / 8);
      const angle = ((dimple % 8) - 3.75 + (row % 2) / 2) * 0.36;
      kit.disc(0.027, '#505878', {
        at: around(angle, 0.285 - row * 0.0115, row * 0.095 - 0.1),
        turn: [-0.12, angle, 0],
        sides: 7,
      });
    });
    kit.add(puffed(heart(0.05), 0.012), '#e04060', { at: [0, -0.3, 0.31] });
  });
  rod(kit, [-0.2, -0.1, 0.42, 0.44], taper(0.01, 0.025), WHITE, { ...METAL, at: [0, 0, -0.25] });
  rod(kit, [0.4, 0.42, 0.5, 0.25, 0.38, 0.02, 0.48, -0.2, 0.38, -0.4], 0.018, '#e04060', { at: [0, 0, -0.2] });
}

export function tallHat(kit: Kit): void {
  kit.group({ turn: [0.1, 0, -0.14] }, () => {
    kit.lathe([0, -0.46, 0.4, -0.46, 0.42, -0.41, 0.21, -0.41, 0.2, -0.1, 0.26, 0.28, 0.22, 0.29, 0, 0.2], '#7048c0', {
      sharp: true,
      sides: 22,
      gloss: 0.8,
    });
    kit.cylinder(0.215, 0.22, 0.15, '#f04868', { at: [0, -0.32, 0], sides: 22 });
    kit.slab(star(0.09), 0.02, GOLD, { at: [0, -0.32, 0.215], glow: 0.5 });
    blob(kit, [0, 0.3, 0], [0.17, 0.13, 0.15], WHITE);
    for (const side of SIDES) {
      kit.ball(0.022, INK, { at: [side * 0.065, 0.35, 0.135] });
      kit.ball(0.045, WHITE, { at: [side * 0.14, 0.28, 0.21] });
      kit.group({ at: [side * 0.1, 0.53, 0], turn: [0, 0, -side * 0.3] }, () => {
        blob(kit, [0, 0, 0], [0.06, 0.16, 0.035], WHITE);
        blob(kit, [0, 0, 0.02], [0.03, 0.11, 0.025], '#ff98b0');
      });
    }
  });
}

export function secondBell(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ at: [0, 0.3, side * 0.06], turn: [0, 0, side * 0.5], scale: side > 0 ? 1 : 0.88 }, () => {
      const metal = side > 0 ? GOLD : SILVER;
      kit.lathe([0, -0.56, 0.26, -0.6, 0.19, -0.48, 0.15, -0.26, 0.08, -0.15, 0, -0.13], metal, {
        gloss: 1.4,
        steps: 14,
      });
      band(kit, 0.255, -0.6, 0.025, metal);
      kit.ball(0.065, '#b06828', { ...METAL, at: [0, -0.67, 0.04] });
      rod(kit, [0, 0, 0, -0.15], 0.025, '#e03848');
    });
    cutout(kit, rounded([0, 0, side * 0.2, 0.13, side * 0.26, 0.02, side * 0.2, -0.09]), 0.035, '#e03848', {
      at: [0, 0.3, 0.14],
    });
  }
  kit.ball(0.06, '#ff5868', { at: [0, 0.3, 0.18] });
}

export function parrot(kit: Kit): void {
  kit.ring(0.4, 0.02, '#c87830', { ...METAL, at: [0, 0.1, -0.1] });
  repeat(3, (plume) => {
    kit.leaf(0.46, ['#28b0a0', '#e84040', '#3888e0'][plume], {
      at: [-0.06, -0.16, -plume * 0.03],
      turn: [0, 0, 2.5 + plume * 0.25],
      sides: 6,
      gloss: 1,
    });
    kit.leaf(0.22, '#e84040', { at: [0.03, 0.36, 0], turn: [0, 0, 0.1 + plume * 0.5], sides: 6 });
  });
  blob(kit, [0, -0.04, 0], [0.17, 0.25, 0.15], BRASS, { ...METAL, turn: [0, 0, -0.25] });
  kit.ball(0.16, GOLD, { ...METAL, at: [0.07, 0.24, 0], sides: 16 });
  blob(kit, [-0.07, -0.07, 0.12], [0.1, 0.2, 0.05], '#28b0a0', { ...METAL, turn: [0, 0, -0.4] });
  rod(kit, [0.17, 0.26, 0.29, 0.24, 0.31, 0.1], taper(0.085, 0.005), '#f06020', {
    at: [0, 0, 0.03],
    gloss: 1,
    sides: 8,
  });
  blob(kit, [0.08, 0.27, 0.14], [0.06, 0.06, 0.025], WHITE);
  kit.ball(0.03, INK, { at: [0.09, 0.27, 0.155] });
  for (const x of [0.02, 0.11]) kit.ball(0.04, '#f06020', { at: [x, -0.29, 0] });
}

export function handMirror(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.45] }, () => {
    kit.lathe([0, -0.66, 0.065, -0.6, 0.035, -0.48, 0.055, -0.3, 0.04, -0.15], GOLD, { ...METAL, sides: 10 });
    kit.group({ at: [0, 0.17, 0], scale: [1, 1.15, 1] }, () => {
      blob(kit, [0, 0, 0], [0.27, 0.27, 0.02], gradient('#6888e8', '#c8f4ff', -0.27, 0.2), { glow: 0.6 });
      kit.ring(0.27, 0.035, GOLD, METAL);
      repeat(14, (_, angle) => kit.ball(0.04, GOLD, { ...METAL, at: onDial(angle, 0.315) }));
      for (const [x, length] of pairs([-0.06, 0.36, 0.06, 0.24]))
        kit.patch(0.04, length, WHITE, { at: [x, -x * 0.4, 0.025], turn: [0, 0, -0.3], glow: 1.3 });
    });
    for (const y of [0.56, -0.2]) gem(kit, [0, y, 0.04], 0.07, '#f04890');
  });
}

export function oldPortrait(kit: Kit): void {
  kit.box([0.66, 0.82, 0.04], '#285858');
  for (const side of SIDES) {
    kit.box([0.1, 0.9, 0.1], BRASS, { ...METAL, at: [side * 0.34, 0, 0.02] });
    kit.box([0.76, 0.1, 0.1], BRASS, { ...METAL, at: [0, side * 0.42, 0.02] });
    for (const end of SIDES) kit.ball(0.08, GOLD, { ...METAL, at: [side * 0.34, end * 0.42, 0.04], sides: 10 });
    blob(kit, [side * 0.16, -0.05, 0.03], [0.07, 0.11, 0.04], '#e8e0f0');
    kit.ring(0.05, 0.01, GOLD, { at: [side * 0.065, -0.03, 0.1] });
  }
  blob(kit, [0, -0.3, 0.02], [0.23, 0.13, 0.04], '#b03050');
  blob(kit, [0, -0.05, 0.04], [0.15, 0.15, 0.05], '#ffd0b0');
  face(kit, [0, -0.03, 0.09], 0.85, 'cross');
  cutout(kit, [-0.24, 0.07, 0.24, 0.07, 0.11, 0.12, 0.06, 0.26, 0.12, 0.34, -0.03, 0.3, -0.12, 0.12], 0.02, '#8050d0', {
    at: [0, 0, 0.08],
  });
  gem(kit, [0, -0.25, 0.06], 0.04, GOLD);
}
