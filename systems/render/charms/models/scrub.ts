/** The charms of the Scrub build. */
import { PlaneGeometry, Vector3 } from 'three';
import { curve, face } from '#render/ingredients/parts.ts';
import { bent, pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, repeat, SIDES } from '#render/kit/maths.ts';
import { heart } from '#render/models/outlines.ts';
import { BRASS, GOLD, INK, OAK, PALE_WOOD, TWINE, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, cutout, gem, METAL, rod, rounded, taper } from '#render/models/strokes.ts';

function suds(kit: Kit, places: readonly number[], z: number): void {
  pairs(places).forEach(([x, y], bubble) =>
    kit.ball(0.085 - (bubble % 3) * 0.018, gradient('#88c8ff', WHITE, -0.06, 0.05), {
      at: [x, y, z],
      gloss: 2,
      glow: 0.4,
      sides: 10,
    }),
  );
}

export function clearWell(kit: Kit): void {
  kit.group({ turn: [0.25, 0, 0] }, () => {
    for (const row of [0, 1])
      repeat(9, (_, angle) =>
        kit.box([0.21, 0.14, 0.1], kit.dice.vary('#b0a8c0', 0.06), {
          at: around(angle + row * 0.35, 0.28, row * 0.14 - 0.42),
          turn: [0, angle + row * 0.35, 0],
        }),
      );
    kit.disc(0.26, '#50d8ff', { at: [0, -0.23, 0], turn: FLAT, glow: 1.2 });
    for (const side of SIDES) {
      kit.box([0.06, 0.55, 0.06], PALE_WOOD, { at: [side * 0.29, 0.02, 0] });
      kit.box([0.52, 0.07, 0.4], '#3080d8', { at: [side * 0.2, 0.36, 0], turn: [0, 0, -side * 0.6], gloss: 0.5 });
    }
    rod(kit, [-0.3, 0.17, 0.42, 0.17], 0.03, WOOD);
    rod(kit, [0.42, 0.19, 0.42, 0.04], 0.025, BRASS);
    rod(kit, [0, 0.17, 0, 0], 0.014, TWINE);
    kit.cylinder(0.09, 0.07, 0.13, BRASS, { ...METAL, at: [0, -0.04, 0] });
  });
}

export function dishcloth(kit: Kit): void {
  const drape = (point: Vector3) => {
    const fall = 0.45 - point.y;
    point.z += Math.sin(point.x * 16) * 0.05 * fall;
    point.x *= 0.55 + fall * 0.55;
  };
  kit.group({ turn: [0, 0, 0.08] }, () => {
    repeat(36, (check) => {
      const [column, row] = [check % 6, Math.floor(check / 6)];
      const square = new PlaneGeometry(0.13, 0.13, 2, 1).translate((column - 2.5) * 0.13, (row - 3) * 0.13, 0);
      kit.add(bent(square, drape), [WHITE, '#90c0f0', '#2870d0'][(column % 2) + (row % 2)]);
    });
    rod(kit, [-0.27, 0.33, 0.27, 0.33], 0.04, '#2870d0');
    kit.ring(0.08, 0.022, '#e04050', { at: [0, 0.43, 0] });
    repeat(4, (_, angle) =>
      kit.slab(heart(0.06), 0.01, '#38b048', {
        at: [0.14 - Math.sin(angle) * 0.065, -0.22 + Math.cos(angle) * 0.065, 0.05],
        turn: [0, 0, angle],
      }),
    );
  });
  suds(kit, [-0.36, -0.4, -0.24, -0.46, -0.42, -0.24], 0.1);
}

export function crumbMouse(kit: Kit): void {
  const fur = '#c8b8b8';
  rod(kit, [0.1, -0.42, 0.36, -0.4, 0.44, -0.2, 0.34, -0.08], taper(0.03, 0.012), '#f898a8');
  blob(kit, [0, -0.24, 0], [0.23, 0.25, 0.2], fur);
  blob(kit, [0, 0.1, 0.04], [0.24, 0.2, 0.19], fur);
  for (const side of SIDES) {
    blob(kit, [side * 0.24, 0.31, 0], [0.16, 0.16, 0.04], fur);
    blob(kit, [side * 0.24, 0.31, 0.025], [0.11, 0.11, 0.03], '#f898a8');
    blob(kit, [side * 0.13, -0.47, 0.12], [0.08, 0.035, 0.08], '#f898a8');
    kit.ball(0.045, '#f898a8', { at: [side * 0.14, -0.18, 0.26] });
    for (const y of [0.02, 0.09])
      rod(kit, [side * 0.13, 0.05, side * 0.34, y], 0.006, WHITE, { at: [0, 0, 0.2], sides: 4 });
  }
  face(kit, [0, 0.11, 0.225], 1.2);
  kit.ball(0.028, '#f06880', { at: [0, 0.085, 0.245] });
  band(kit, 0.16, -0.07, 0.035, '#3888e0');
  blob(kit, [0, -0.21, 0.23], [0.14, 0.13, 0.05], '#e8a040');
  for (const [x, y] of pairs([-0.05, -0.17, 0.06, -0.2, -0.01, -0.27])) kit.ball(0.025, OAK, { at: [x, y, 0.27] });
}

export function scouringBrush(kit: Kit): void {
  kit.group({ turn: [0.1, -0.25, 0.35] }, () => {
    kit.box([0.86, 0.15, 0.32], PALE_WOOD, { at: [0, 0.08, 0], bevel: 0.07, gloss: 0.5 });
    rod(kit, [-0.26, 0.13, -0.17, 0.32, 0.17, 0.32, 0.26, 0.13], 0.05, '#3080d8', { gloss: 1 });
    repeat(18, (tuft) => {
      const x = ((tuft % 9) - 4) * 0.088;
      kit.cylinder(0.032, 0.055, 0.26, gradient('#fff0b0', '#c89030', -0.13, 0.13), {
        at: [x * 1.06, -0.1, tuft < 9 ? 0.1 : -0.06],
        turn: [0, 0, x * 0.5],
        sides: 5,
      });
    });
  });
  suds(
    kit,
    [-0.32, -0.4, -0.18, -0.38, -0.44, -0.32, 0.08, -0.3, 0.2, -0.27, -0.06, -0.36, -0.36, 0.26, -0.25, 0.4],
    0.18,
  );
}

export function washingLine(kit: Kit): void {
  rod(kit, [-0.48, 0.36, 0, 0.26, 0.48, 0.36], 0.018, TWINE);
  for (const side of SIDES) kit.ball(0.045, BRASS, { ...METAL, at: [side * 0.48, 0.36, 0] });
  const sock = rounded([
    -0.07, 0, 0.07, 0, 0.075, -0.2, 0.08, -0.42, -0.03, -0.52, -0.17, -0.55, -0.19, -0.45, -0.08, -0.37, -0.075, -0.2,
  ]);
  ['#e84050', '#ffd040', '#38a0f0'].forEach((colour, index) =>
    kit.group(
      {
        at: [(index - 1) * 0.3 + 0.03, index === 1 ? 0.24 : 0.29, index * 0.02],
        turn: [0, 0, (index - 1) * 0.12],
        scale: index === 1 ? 1.2 : 1,
      },
      () => {
        cutout(kit, sock, 0.035, colour);
        repeat(3, (stripe) => kit.box([0.2, 0.045, 0.085], WHITE, { at: [0, -0.04 - stripe * 0.11, 0], bevel: 0.02 }));
        blob(kit, [-0.15, -0.5, 0], [0.07, 0.07, 0.05], WHITE);
        kit.box([0.045, 0.16, 0.12], PALE_WOOD, { at: [0, 0.04, 0], bevel: 0.012 });
      },
    ),
  );
}

export function hungryGhost(kit: Kit): void {
  const sheet = gradient('#88b8f8', WHITE, -0.45, 0.1);
  kit.lathe([0, -0.32, 0.3, -0.34, 0.29, -0.05, 0.26, 0.24, 0.13, 0.41, 0, 0.44], sheet, { sides: 20, glow: 0.45 });
  repeat(8, (_, angle) => blob(kit, around(angle, 0.23, -0.35), [0.1, 0.11, 0.1], '#a8ccff', { glow: 0.45 }));
  for (const side of SIDES) {
    blob(kit, [side * 0.1, 0.21, 0.245], [0.035, 0.055, 0.025], INK);
    blob(kit, [side * 0.33, -0.04, 0.08], [0.11, 0.06, 0.06], WHITE, { turn: [0, 0, side * 0.4], glow: 0.4 });
    rod(kit, [side * 0.41, -0.14, side * 0.44, 0.2], 0.02, GOLD, { ...METAL, at: [0, 0, 0.14] });
  }
  blob(kit, [0.445, 0.27, 0.14], [0.065, 0.095, 0.02], GOLD, METAL);
  for (const x of [-0.5, -0.445, -0.39])
    rod(kit, [-0.44, 0.16, x, 0.23, x, 0.36], 0.014, GOLD, { ...METAL, at: [0, 0, 0.14], sides: 4 });
  blob(kit, [0, 0.06, 0.265], [0.095, 0.08, 0.035], '#501838');
  blob(kit, [0, 0.02, 0.29], [0.055, 0.04, 0.02], '#ff7890');
  cutout(kit, [-0.17, -0.07, 0.17, -0.07, 0, -0.27], 0.015, '#e84050', { at: [0, 0, 0.31] });
}

export function sinkhole(kit: Kit): void {
  kit.group({ turn: [0.85, 0, 0.1] }, () => {
    kit.lathe([0.46, 0, 0.34, 0.02, 0.2, -0.06, 0.1, -0.16, 0, -0.24], gradient('#04020c', '#5848d8', -0.12, 0.04), {
      sides: 20,
      glow: 0.4,
    });
    repeat(3, (_, angle) =>
      kit.tube(
        curve(9, (along) => around(angle + along * 4, 0.38 - along * 0.28, 0.04 - along * along * 0.17)),
        taper(0.022, 0.006),
        '#70e0ff',
        { glow: 1.3, steps: 16, sides: 4 },
      ),
    );
    repeat(11, (sod, angle) => {
      gem(kit, around(angle, 0.45, -0.05), 0.125, kit.dice.vary(WOOD, 0.06), {
        glow: 0,
        gloss: 0,
        turn: [sod, sod, 0],
      });
      blob(kit, around(angle, 0.46, 0.04), [0.135, 0.05, 0.1], kit.dice.vary('#68b848'), { turn: [0, angle, 0] });
    });
  });
  kit.group({ at: [0.1, 0.2, 0.25], turn: [0, 0, -0.4] }, () => {
    kit.ring(0.085, 0.03, GOLD, { ...METAL, at: [0, 0.22, 0] });
    rod(kit, [0, 0.14, 0, -0.2], 0.028, GOLD, METAL);
    for (const y of [-0.17, -0.08]) kit.box([0.11, 0.045, 0.04], GOLD, { ...METAL, at: [0.05, y, 0] });
  });
}
