/** The charms that hang in the room. */
import { twinkle } from '#render/ingredients/minerals.ts';
import { pairs, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { crescent, heart, teardrop } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, TEAL, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, gem, METAL, rod, taper, tongue } from '#render/models/strokes.ts';

export function magpiesCoin(kit: Kit): void {
  const plumage = '#303860';
  kit.group({ at: [0, -0.2, 0] }, () => {
    kit.cylinder(0.3, 0.3, 0.07, '#e8a020', { ...METAL, turn: [QUARTER_TURN, 0, 0], sides: 22, glow: 0.2 });
    kit.ring(0.29, 0.035, GOLD, { ...METAL, at: [0, 0, 0.03] });
    kit.slab(crescent(0.17), 0.03, '#fff090', { at: [0.02, 0, 0.03], glow: 0.4 });
  });
  for (const lean of [1.15, 1.4])
    kit.leaf(0.44, gradient(plumage, '#28b8c0', 0, 0.4), {
      at: [-0.1, 0.24, 0],
      turn: [0, 0, lean],
      sides: 6,
      gloss: 1,
    });
  blob(kit, [0, 0.25, 0], [0.19, 0.14, 0.12], WHITE);
  blob(kit, [-0.06, 0.29, 0.07], [0.17, 0.08, 0.07], '#3868d0', { gloss: 1 });
  kit.ball(0.12, plumage, { at: [0.15, 0.39, 0.02], gloss: 1 });
  kit.cylinder(0, 0.04, 0.14, '#f8b030', { at: [0.32, 0.38, 0.02], turn: [0, 0, -1.7] });
  kit.ball(0.035, WHITE, { at: [0.18, 0.41, 0.12] });
  kit.ball(0.02, INK, { at: [0.185, 0.41, 0.145] });
}

export function hearthSong(kit: Kit): void {
  for (const side of SIDES) {
    rod(
      kit,
      [0, -0.38, side * 0.27, -0.26, side * 0.3, 0, side * 0.2, 0.26, side * 0.32, 0.42],
      taper(0.085, 0.035),
      '#d87030',
      { gloss: 1, sides: 8 },
    );
    kit.ball(0.06, GOLD, { ...METAL, at: [side * 0.33, 0.42, 0] });
  }
  rod(kit, [-0.27, 0.27, 0.27, 0.27], 0.032, GOLD, METAL);
  repeat(4, (string) =>
    rod(kit, [(string - 1.5) * 0.085, -0.32, (string - 1.5) * 0.085, 0.27], 0.011, '#fff0b0', { glow: 1, sides: 4 }),
  );
  kit.box([0.36, 0.07, 0.18], WOOD, { at: [0, -0.48, 0] });
  tongue(kit, [0, -0.44, 0.1], 0.36);
}

export function wardingEye(kit: Kit): void {
  ['#2040c8', WHITE, '#48c0f8', INK].forEach((colour, layer) =>
    kit.ball(0.35 - layer * 0.088, colour, {
      at: [0, 0.1, layer * 0.04],
      scale: [1, 1, 0.25],
      gloss: 1.2,
      glow: 0.2,
      sides: 20,
    }),
  );
  kit.ring(0.36, 0.028, GOLD, { ...METAL, at: [0, 0.1, 0] });
  kit.ball(0.03, WHITE, { at: [-0.04, 0.15, 0.14], glow: 2 });
  for (const [x, y] of pairs([-0.22, -0.38, 0, -0.48, 0.22, -0.38])) {
    rod(kit, [x, y, x, -0.15], 0.012, GOLD);
    kit.add(puffed(teardrop(0.04), 0.03), '#48c0f8', { at: [x, y, 0], gloss: 1.4, glow: 0.3 });
  }
}

export function fairScales(kit: Kit): void {
  kit.lathe([0, -0.46, 0.2, -0.46, 0.06, -0.36, 0.035, -0.1, 0.035, 0.34], GOLD, { ...METAL, sides: 12 });
  rod(kit, [-0.34, 0.26, -0.17, 0.33, 0, 0.29, 0.17, 0.33, 0.34, 0.26], 0.03, GOLD, METAL);
  gem(kit, [0, 0.38, 0.02], 0.08, '#38d0b0');
  for (const side of SIDES) {
    kit.group({ at: [side * 0.34, -0.14, 0] }, () => {
      for (const x of SIDES) rod(kit, [0, 0.4, x * 0.16, 0], 0.011, CREAM, { sides: 4 });
      kit.lathe([0, -0.1, 0.12, -0.07, 0.18, 0, 0, -0.01], BRASS, METAL);
      if (side > 0) kit.add(puffed(heart(0.075), 0.03), '#f04060', { at: [0, 0.09, 0.03] });
      else kit.ball(0.085, '#a060f0', { at: [0, 0.07, 0], gloss: 1.6, glow: 0.4 });
    });
  }
}

export function wayfarersLamp(kit: Kit): void {
  kit.group({ turn: [0, 0, 0.08] }, () => {
    kit.cylinder(0.26, 0.19, 0.48, gradient('#ffd860', '#ff9020', -0.2, 0.25), {
      at: [0, -0.12, 0],
      sides: 6,
      turn: [0, 0.52, 0],
      glow: 1.2,
    });
    repeat(6, (_, angle) =>
      kit.tube([around(angle + 0.52, 0.2, -0.36), around(angle + 0.52, 0.27, 0.12)], 0.022, TEAL, { steps: 1 }),
    );
    kit.lathe([0, -0.48, 0.24, -0.48, 0.21, -0.36], TEAL, { ...METAL, sharp: true });
    kit.lathe([0, 0.1, 0.34, 0.1, 0.14, 0.26, 0.08, 0.36, 0, 0.37], '#38989c', { ...METAL, sharp: true });
    band(kit, 0.33, 0.11, 0.022, BRASS);
    kit.ring(0.1, 0.022, BRASS, { ...METAL, at: [0, 0.45, 0] });
    twinkle(kit, [0, -0.12, 0.23], 0.13);
  });
}
