/** Decorations that hang, each from its origin, and the mat. */
import { Vector3 } from 'three';
import { polygon, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { heart } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, IRON, POTION_COLOURS, TEAL, TWINE, WINE, WOOD } from '#render/models/palette.ts';

const LYING: Triple = [0, 0, QUARTER_TURN];

export function horseshoe(kit: Kit): void {
  const silver = '#4c5878';
  const gap = 1.5;
  kit.group({ at: [0, -0.2, 0.03], scale: [1, 1.15, 1] }, () => {
    const start = QUARTER_TURN + gap / 2;
    const arc = 2 * HALF_TURN - gap;
    kit.ring(0.17, 0.045, silver, { turn: [0, 0, start], arc, scale: [1, 1, 0.6], gloss: 1.2, glow: 0.2, sides: 18 });
    repeat(7, (nail) => {
      const angle = start + (arc * (nail + 0.5)) / 7;
      kit.ball(0.015, GOLD, { at: [Math.cos(angle) * 0.17, Math.sin(angle) * 0.17, 0.025] });
    });
    for (const side of SIDES)
      kit.box([0.13, 0.05, 0.06], silver, { at: [side * 0.13, 0.135, 0], gloss: 1.2, glow: 0.2 });
    repeat(4, (_, angle) => {
      kit.group({ at: [0, -0.16, 0.05], turn: [0, 0, angle + 0.7] }, () => {
        kit.add(puffed(heart(0.04), 0.01), '#40b048', { at: [0, 0.045, 0], glow: 0.3 });
      });
    });
  });
}

/** Its bracket reaches to the right. */
export function shopSign(kit: Kit): void {
  kit.cylinder(0.028, 0.028, 1.15, IRON, { at: [0.575, 0, 0], turn: LYING, gloss: 0.6 });
  kit.ball(0.06, BRASS, { at: [1.17, 0, 0], gloss: 1, glow: 0.3 });
  kit.ring(0.13, 0.02, IRON, { at: [0.17, 0.14, 0] });
  kit.ring(0.075, 0.018, IRON, { at: [0.38, 0.09, 0] });
  kit.group({ at: [0.68, -0.6, 0] }, () => {
    for (const side of SIDES) kit.cylinder(0.012, 0.012, 0.32, BRASS, { at: [side * 0.24, 0.45, 0], glow: 0.3 });
    kit.cylinder(0.42, 0.42, 0.06, TEAL, { turn: FLAT, sides: 24, glow: 0.45 });
    kit.ring(0.42, 0.045, GOLD, { gloss: 1, glow: 0.45 });
    kit.group({ at: [0, -0.03, 0.04], turn: [0, 0, -0.2], scale: [1, 1, 0.25] }, () => {
      kit.ball(0.18, gradient('#c81860', '#ff80a8', -0.18, 0.15), { at: [0, -0.06, 0], glow: 0.8, sides: 16 });
      kit.cylinder(0.055, 0.07, 0.16, '#d0f0f0', { at: [0, 0.16, 0], glow: 0.6 });
      kit.cylinder(0.07, 0.06, 0.07, WOOD, { at: [0, 0.27, 0], glow: 0.7 });
    });
    for (const side of SIDES)
      kit.slab(star(0.07, 4, 0.35), 0.01, CREAM, { at: [side * 0.26, 0.03 - side * 0.12, 0.04], glow: 1 });
  });
}

export function fairyLamp(kit: Kit): void {
  const metal = { gloss: 1, glow: 0.35 };
  kit.cylinder(0.012, 0.012, 0.3, TWINE, { at: [0, -0.15, 0], glow: 0.3 });
  kit.group({ at: [0, -0.72, 0] }, () => {
    kit.ring(0.06, 0.015, BRASS, { ...metal, at: [0, 0.39, 0] });
    kit.ball(0.26, gradient('#78d048', '#145a58', -0.26, 0.2), { glow: 0.9, gloss: 1.5 });
    repeat(7, (_, angle) =>
      kit.leaf(0.26, BRASS, { ...metal, at: [0, 0.33, 0], turn: [2.1, angle, 0], scale: [1.3, 1, 2] }),
    );
    kit.cylinder(0.09, 0, 0.13, BRASS, { ...metal, at: [0, -0.3, 0] });
    repeat(22, (firefly) => {
      const y = -0.2 + firefly * 0.015;
      kit.ball(0.024, '#f8ff90', { at: around(firefly * GOLDEN_ANGLE, Math.sqrt(0.26 ** 2 - y * y), y), glow: 3 });
    });
  });
}

export function guildBanner(kit: Kit): void {
  const cloth = (width: number, length: number) =>
    polygon([-width, 0, -width, -length, 0, 0.22 - length, width, -length, width, 0]);
  kit.cylinder(0.022, 0.022, 0.7, BRASS, { turn: LYING, gloss: 1, glow: 0.3 });
  kit.slab(cloth(0.29, 1.3), 0.01, GOLD, { glow: 0.45 });
  kit.slab(cloth(0.25, 1.23), 0.01, '#4a2c9a', { at: [0, 0, 0.012], glow: 0.5 });
  for (const side of SIDES) {
    kit.ball(0.045, GOLD, { at: [side * 0.36, 0, 0], gloss: 1, glow: 0.3 });
    kit.cylinder(0.012, 0.04, 0.13, GOLD, { at: [side * 0.28, -1.35, 0], glow: 0.4 });
  }
  kit.group({ at: [0, -0.64, 0.03], scale: [1, 1, 0.2] }, () => {
    kit.lathe([0, -0.15, 0.13, -0.1, 0.17, 0.02, 0.13, 0.11, 0.17, 0.14], GOLD, { glow: 0.55, sides: 10 });
    for (const side of SIDES) kit.ball(0.035, GOLD, { at: [side * 0.1, -0.16, 0], glow: 0.55 });
  });
  repeat(3, (index) =>
    kit.slab(star(index === 1 ? 0.085 : 0.05), 0, CREAM, {
      at: [(index - 1) * 0.15, index === 1 ? -0.27 : -0.38, 0.03],
      glow: 0.9,
    }),
  );
}

export function welcomeMat(kit: Kit): void {
  const weave = { bevel: 0.008, cell: 0.2, glow: 0.35 };
  kit.box([1.4, 0.02, 0.8], WINE, { ...weave, at: [0, 0.01, 0] });
  kit.box([1.24, 0.02, 0.64], '#e0b060', { ...weave, at: [0, 0.014, 0], mottle: 0.15 });
  for (const x of [-0.4, 0, 0.4])
    kit.slab(heart(x ? 0.11 : 0.2), 0, x ? TEAL : '#d8385a', { at: [x, 0.027, 0], turn: FLAT, glow: 0.4 });
  for (const side of SIDES) {
    repeat(9, (tassel) =>
      kit.patch(0.1, 0.04, CREAM, { at: [side * 0.74, 0.01, (tassel - 4) * 0.09], turn: FLAT, glow: 0.3 }),
    );
  }
}

function swag(kit: Kit, from: Triple, to: Triple, flags: number): void {
  const run = new Vector3(...to).sub(new Vector3(...from));
  const cordAt = (along: number): Triple => {
    const { x, y, z } = new Vector3(...from).addScaledVector(run, along);
    return [x, y - 0.16 * Math.sin(along * HALF_TURN), z];
  };
  kit.tube([0, 0.25, 0.5, 0.75, 1].map(cordAt), 0.012, CREAM, { sides: 4, glow: 0.3, shadowless: true });
  repeat(flags, (flag) => {
    const along = (flag + 0.5) / flags;
    kit.slab(polygon([-0.14, 0, 0, -0.32, 0.14, 0]), 0, POTION_COLOURS[(flag * 3) % POTION_COLOURS.length], {
      at: cordAt(along),
      turn: [-0.15, Math.atan2(-run.z, run.x), (along - 0.5) * 0.4],
      glow: 0.5,
      shadowless: true,
    });
  });
}

/** Built in the room's own frame: along both beams, and along the counter. */
export function bunting(kit: Kit): void {
  const ties: Triple[] = [
    [-4.1, 4.2, 2.8],
    [-4.1, 4.2, 0.3],
    [-4.1, 4.2, -2.1],
    [-1.4, 4.25, -2.05],
    [1.7, 4.25, -2.3],
    [4.8, 4.25, -2.3],
  ];
  ties.slice(1).forEach((tie, index) => swag(kit, ties[index], tie, 8));
  kit.group({ at: [0, 0.82, 1.24], scale: 0.6 }, () => {
    for (const left of [2.35, 5.35]) swag(kit, [left, 0, 0], [left + 2.1, 0, 0], 6);
  });
}

export function rankStar(kit: Kit): void {
  kit.slab(star(0.17, 5, 0.52), 0.02, WINE, { glow: 0.4 });
  kit.add(puffed(star(0.125, 5, 0.5), 0.03), GOLD, { at: [0, 0, 0.025], gloss: 1, glow: 1.1 });
}
