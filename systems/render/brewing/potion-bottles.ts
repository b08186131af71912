/** The bottle of each type of potion. The liquid takes the figure's tint, and all are about as tall as the round one. */
import { Color, LatheGeometry, type Vector3 } from 'three';
import type { Bottle } from '#components/core/looks.ts';
import { faceted, profilePoints, puffed, star } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { FLAT, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { crescent, heart, teardrop } from '#render/models/outlines.ts';
import { BRASS, GOLD, WHITE } from '#render/models/palette.ts';
import { bottle, UNDER_TINT } from './bottle.ts';

const LIQUID = { glow: 0.85, gloss: 0.6, dye: 'tint' } as const;
const METAL = { gloss: 1, glow: 0.25 };

/** Dark at the height `low` and bright at `high`. */
function liquid(low: number, high: number) {
  return ({ y }: Vector3) => new Color(UNDER_TINT).multiplyScalar(0.25 + 0.9 * Math.max(0, (y - low) / (high - low)));
}

function neck(kit: Kit, at: Triple, lean: number, stopper: () => void): void {
  kit.group({ at, turn: [0, 0, lean] }, () => {
    kit.cylinder(0.036, 0.046, 0.12, '#5a8890', { at: [0, 0.04, 0], gloss: 1.6, glow: 0.25 });
    kit.ring(0.04, 0.015, BRASS, { ...METAL, at: [0, 0.1, 0], turn: FLAT });
    kit.group({ at: [0, 0.15, 0] }, stopper);
  });
}

function foot(kit: Kit): void {
  kit.lathe([0, 0, 0.1, 0, 0.09, 0.02, 0.035, 0.04, 0.05, 0.09], BRASS, { ...METAL, sharp: true, sides: 12 });
}

function glint(kit: Kit, at: Triple, lean: number): void {
  kit.ball(0.045, WHITE, { at, turn: [0, 0, lean], scale: [0.28, 1, 0.2], glow: 1.3 });
}

function moon(kit: Kit): void {
  foot(kit);
  kit.add(puffed(crescent(0.17), 0.05), liquid(-0.2, 0.2), { ...LIQUID, at: [0.02, 0.235, 0] });
  neck(kit, [-0.045, 0.39, 0], 0.3, () => kit.ball(0.04, '#e8e8ff', { gloss: 1, glow: 0.3, sides: 10 }));
  kit.slab(star(0.06), 0.02, GOLD, { at: [0.1, 0.24, 0], glow: 1 });
  glint(kit, [-0.115, 0.28, 0.056], -0.3);
}

function flame(kit: Kit): void {
  const tongue = (height: number, girth: number, at: Triple, curl: number) => {
    const spine: Triple[] = [
      [0, 0, 0],
      [curl * 0.3, height * 0.35, 0],
      [curl * 0.9, height * 0.7, 0],
      [curl * 0.7, height, 0],
    ];
    const radius = (along: number) => girth * Math.sin(along ** 0.55 * HALF_TURN) ** 1.2 + 0.002;
    kit.tube(spine, radius, liquid(0, height), { ...LIQUID, at, sides: 12, steps: 16 });
  };
  foot(kit);
  tongue(0.46, 0.135, [0, 0.03, 0], 0);
  for (const side of SIDES) tongue(0.33 + side * 0.04, 0.08, [side * 0.03, 0.04, 0], side * 0.17);
  neck(kit, [0, 0.33, 0], 0, () => kit.add(puffed(teardrop(0.035), 0.018), '#ff9020', { glow: 0.8 }));
  kit.add(puffed(teardrop(0.045), 0.008), '#ffe070', { at: [0, 0.15, 0.135], glow: 1.1 });
  glint(kit, [-0.06, 0.24, 0.09], -0.3);
}

function heartBottle(kit: Kit): void {
  foot(kit);
  kit.add(puffed(heart(0.15), 0.06), liquid(-0.18, 0.16), { ...LIQUID, at: [0, 0.24, 0] });
  neck(kit, [0, 0.35, 0], 0, () => kit.ball(0.042, '#ffb8d0', { gloss: 1, glow: 0.3, sides: 10 }));
  for (const side of SIDES) kit.ball(0.04, WHITE, { at: [side * 0.04, 0.42, 0.04], scale: [1, 0.6, 0.4], glow: 0.3 });
  glint(kit, [-0.11, 0.31, 0.066], -0.6);
}

function starBottle(kit: Kit): void {
  kit.add(puffed(star(0.18, 5, 0.5), 0.055), liquid(-0.2, 0.2), { ...LIQUID, at: [0, 0.19, 0] });
  neck(kit, [0, 0.36, 0], 0, () =>
    repeat(4, (_, angle) => kit.leaf(0.06, '#58c060', { turn: [0, 0, angle], scale: [2.4, 1, 4], glow: 0.3 })),
  );
  kit.slab(star(0.06), 0.01, '#fff0b0', { at: [0, 0.19, 0.056], glow: 1 });
  glint(kit, [-0.1, 0.235, 0.06], 1.45);
}

function prism(kit: Kit): void {
  const cut = (profile: number[]) => faceted(new LatheGeometry(profilePoints(profile), 6));
  foot(kit);
  // Less glow than the others, so that the light tells the facets apart.
  kit.add(cut([0, 0.03, 0.16, 0.26, 0.16, 0.29, 0.08, 0.37, 0, 0.37]), liquid(-0.15, 0.3), {
    ...LIQUID,
    glow: 0.55,
    gloss: 1.6,
    turn: [0, 0.3, 0],
  });
  kit.ring(0.16, 0.011, '#e8f4ff', { ...METAL, at: [0, 0.275, 0], turn: [FLAT[0], 0.3 + HALF_TURN / 6, 0], sides: 6 });
  neck(kit, [0, 0.34, 0], 0, () => kit.add(cut([0, -0.05, 0.045, 0, 0, 0.08]), '#c8ecff', METAL));
  glint(kit, [-0.03, 0.19, 0.11], 0.2);
}

export const POTION_BOTTLES = {
  round: (kit) => bottle(kit, { form: 'round', yaw: 0.1, sides: 18 }),
  moon,
  flame,
  heart: heartBottle,
  star: starBottle,
  prism,
} satisfies Record<Bottle, Builder>;
