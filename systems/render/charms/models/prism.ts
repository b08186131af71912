/** The charms of the Prism build. */
import { Color, Vector3 } from 'three';
import { twinkle } from '#render/ingredients/minerals.ts';
import { face, glint } from '#render/ingredients/parts.ts';
import { pairs, polygon, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { blend, gradient, HALF_TURN, noise, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { heart } from '#render/models/outlines.ts';
import { CREAM, GOLD, OAK, PALE_WOOD, WHITE, WINE, WOOD } from '#render/models/palette.ts';
import {
  band,
  blob,
  cutout,
  gem,
  METAL,
  onDial,
  RAINBOW,
  rod,
  rounded,
  SILVER,
  taper,
} from '#render/models/strokes.ts';

export function rainbowStar(kit: Kit): void {
  kit.group({ at: [0.2, -0.42, -0.05] }, () =>
    RAINBOW.forEach((colour, stripe) =>
      kit.ring(0.66 - stripe * 0.055, 0.032, colour, { turn: [0, 0, 1.7], arc: 1.4, sides: 10, glow: 0.4 }),
    ),
  );
  kit.group({ at: [0.17, 0.14, 0], turn: [0, 0, -0.25] }, () => {
    kit.add(puffed(star(0.3, 5, 0.52), 0.08), '#ffd840', { gloss: 1, glow: 0.45 });
    face(kit, [0, 0.01, 0.085], 1.15);
  });
  for (const [x, y] of pairs([-0.44, -0.42, -0.3, -0.38, -0.17, -0.43]))
    kit.ball(0.105, WHITE, { at: [x, y, 0], glow: 0.3 });
}

export function paintBox(kit: Kit): void {
  kit.group({ turn: [-0.2, 0, 0.12] }, () => {
    kit.box([0.88, 0.6, 0.12], PALE_WOOD, { at: [0, -0.1, 0] });
    kit.box([0.8, 0.52, 0.02], CREAM, { at: [0, -0.1, 0.06] });
    kit.box([0.88, 0.3, 0.04], WOOD, { at: [0, 0.32, -0.06], turn: [-0.4, 0, 0] });
    RAINBOW.forEach((colour, pan) =>
      blob(kit, [((pan % 3) - 1) * 0.255, pan < 3 ? 0.02 : -0.225, 0.075], [0.11, 0.105, 0.04], colour, {
        gloss: 1.4,
        glow: 0.25,
      }),
    );
    kit.group({ at: [0, 0.3, 0.1], turn: [0, 0, -1.3] }, () => {
      rod(kit, [0, -0.46, 0, 0.18], taper(0.018, 0.04), '#7838c8', { gloss: 1 });
      kit.cylinder(0.04, 0.04, 0.1, SILVER, { ...METAL, at: [0, 0.22, 0] });
      kit.lathe([0.035, 0.26, 0.065, 0.34, 0, 0.5], gradient(CREAM, RAINBOW[0], 0.28, 0.38), { sides: 8 });
    });
  });
}

export function harlequin(kit: Kit): void {
  const horns = [
    [-0.08, 0.02, -0.2, 0.22, -0.38, 0.24, -0.46, 0.08],
    [0, 0.02, 0, 0.26, 0.04, 0.42, 0.15, 0.48],
    [0.08, 0.02, 0.2, 0.22, 0.38, 0.24, 0.46, 0.08],
  ];
  horns.forEach((horn, index) => {
    rod(kit, horn, taper(0.15, 0.02), ['#e83058', '#9050e8', '#20b8a0'][index], { sides: 8 });
    kit.ball(0.06, GOLD, { ...METAL, at: [horn[6], horn[7] - 0.02, 0], sides: 10 });
  });
  kit.ball(0.25, '#fff0e0', { at: [0, -0.12, 0], sides: 18 });
  band(kit, 0.22, 0.03, 0.04, GOLD);
  face(kit, [0, -0.1, 0.25], 1.3);
  kit.ball(0.03, '#f03848', { at: [0, -0.125, 0.265] });
  repeat(7, (point) => {
    const lean = HALF_TURN + (point - 3) * 0.42;
    cutout(kit, [0, 0, 0.075, 0.17, 0, 0.3, -0.075, 0.17], 0.018, RAINBOW[point % RAINBOW.length], {
      at: [0, -0.24, 0.08 + (point % 2) * 0.02],
      turn: [0, 0, lean],
    });
  });
}

export function spiceRack(kit: Kit): void {
  kit.box([0.8, 0.8, 0.04], OAK, { at: [0, -0.04, -0.1] });
  cutout(kit, rounded([-0.4, 0.36, 0, 0.35, 0.4, 0.36, 0.2, 0.44, 0, 0.52, -0.2, 0.44]), 0.03, PALE_WOOD, {
    at: [0, 0, -0.06],
  });
  for (const side of SIDES) kit.box([0.06, 0.84, 0.22], PALE_WOOD, { at: [side * 0.41, -0.04, 0], bevel: 0.02 });
  for (const y of [-0.44, -0.04]) kit.box([0.86, 0.05, 0.26], PALE_WOOD, { at: [0, y, 0], bevel: 0.02 });
  RAINBOW.forEach((colour, jar) =>
    kit.group({ at: [((jar % 3) - 1) * 0.25, jar < 3 ? -0.02 : -0.42, 0.04] }, () => {
      kit.lathe([0.08, 0, 0.11, 0.05, 0.105, 0.18, 0.06, 0.24], colour, {
        gloss: 1.4,
        glow: 0.35,
        sides: 10,
        steps: 5,
      });
      kit.cylinder(0.075, 0.07, 0.06, CREAM, { at: [0, 0.26, 0] });
      kit.patch(0.09, 0.07, CREAM, { at: [0, 0.11, 0.117] });
    }),
  );
}

export function patchwork(kit: Kit): void {
  kit.group({ turn: [0, 0, 0.3] }, () => {
    kit.box([0.86, 0.86, 0.05], CREAM);
    [0, 2, 4, 3, 5, 1, 2, 4, 0].forEach((hue, patch) => {
      const [x, y] = [((patch % 3) - 1) * 0.26, (Math.floor(patch / 3) - 1) * 0.26];
      kit.box([0.25, 0.25, 0.12], blend(RAINBOW[hue], WHITE, 0.08), { at: [x, y, 0.03], bevel: 0.05 });
      if (patch % 2)
        for (const dot of SIDES) kit.disc(0.028, WHITE, { at: [x + dot * 0.045, y + dot * 0.045, 0.094], sides: 8 });
    });
    kit.slab(heart(0.075), 0.01, WHITE, { at: [0, 0, 0.09] });
    repeat(4, (_, angle) =>
      kit.group({ turn: [0, 0, angle] }, () =>
        repeat(6, (stitch) => kit.patch(0.02, 0.08, WINE, { at: [(stitch - 2.5) * 0.13, 0.385, 0.092] })),
      ),
    );
  });
}

export function kaleidoscope(kit: Kit): void {
  kit.group({ turn: [0.5, -0.65, 0] }, () => {
    kit.group({ turn: [QUARTER_TURN, 0, 0] }, () => {
      kit.lathe([0, -0.7, 0.11, -0.7, 0.12, -0.55, 0.18, -0.52, 0.24, 0.1, 0.31, 0.14, 0.31, 0.3], '#8040d8', {
        sharp: true,
        gloss: 1,
      });
      for (const [radius, y] of pairs([0.12, -0.68, 0.185, -0.5, 0.215, -0.2, 0.31, 0.14]))
        band(kit, radius, y, 0.028, GOLD);
    });
    kit.ring(0.31, 0.04, GOLD, { ...METAL, at: [0, 0, 0.3] });
    kit.disc(0.3, '#281858', { at: [0, 0, 0.3] });
    repeat(6, (shard, angle) => {
      kit.slab(polygon([0, 0.02, 0.085, 0.17, 0, 0.28, -0.085, 0.17]), 0, RAINBOW[shard], {
        at: [0, 0, 0.31],
        turn: [0, 0, angle],
        glow: 1.2,
      });
      kit.disc(0.03, WHITE, { at: onDial(angle + 0.52, 0.235, 0.31), glow: 1.2, sides: 6 });
    });
    twinkle(kit, [0, 0, 0.32], 0.09);
  });
}

export function caveOpal(kit: Kit): void {
  const fire = ({ x, y, z }: Vector3) => new Color().setHSL(0.6 + noise(x * 7, y * 6, z * 7) * 0.75, 0.95, 0.58);
  kit.ball(0.36, fire, { at: [0, 0.06, 0.05], scale: [0.8, 1.08, 0.55], gloss: 2, glow: 0.5, sides: 28 });
  repeat(9, (rock) => {
    const angle = HALF_TURN + (rock - 4) * 0.5;
    const [x, y] = onDial(angle, 0.33);
    gem(kit, [x, y * 1.1 + 0.04, 0.02], 0.19 - Math.abs(rock - 4) * 0.022, kit.dice.vary('#70607c', 0.06), {
      glow: 0,
      gloss: 0.3,
      turn: [rock, rock * 2, 0],
    });
  });
  glint(kit, [-0.11, 0.24, 0.22], 0.17);
  twinkle(kit, [0.26, 0.38, 0.2], 0.11);
}
