/** The lift and its shaft, the traps, and the stand on which a weapon is found. */
import { CylinderGeometry } from 'three';
import { LIFT_RADIUS } from '#components/cellar/floor-plan.ts';
import { stone } from '#render/cellar/scenery/stone.ts';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { downArrow } from '#render/models/outlines.ts';
import { BRASS, GOLD, INK, IRON, OAK, STONE, WHITE, WINE, WOOD } from '#render/models/palette.ts';
import { SHAFT_LENGTH } from './measures.ts';

const DECK = LIFT_RADIUS + 0.15;
const PLAIN = { cell: 3 } as const;

/** The deck, whose top is at the origin. Its sign takes the tint. */
export function lift(kit: Kit): void {
  kit.cylinder(DECK, DECK - 0.1, 0.2, OAK, { at: [0, -0.13, 0], sides: 24 });
  repeat(7, (plank) => {
    const z = (plank - 3) * 0.31;
    const length = 2 * Math.sqrt(DECK * DECK - (Math.abs(z) + 0.1) ** 2);
    kit.box([length, 0.08, 0.29], kit.dice.vary('#b88048'), { cell: 1, at: [0, -0.04, z] });
  });
  kit.ring(DECK, 0.07, BRASS, { at: [0, -0.02, 0], turn: FLAT, gloss: 1 });
  kit.slab(downArrow(1), 0, WHITE, { at: [0, 0.015, 0], turn: FLAT, dye: 'tint', glow: 0.8 });
  for (const side of SIDES) {
    kit.group({ at: [side * DECK * 0.8, 0, -DECK * 0.6] }, () => {
      kit.box([0.14, 1, 0.14], OAK, { ...PLAIN, at: [0, 0.5, 0] });
      kit.cylinder(0.12, 0.09, 0.24, '#ffcf70', { at: [0, 1.12, 0], glow: 2.2, sides: 6 });
      kit.cylinder(0.02, 0.17, 0.12, IRON, { at: [0, 1.3, 0], sides: 6 });
    });
  }
}

/** Only drawn during a ride, since at rest they would hang across the picture. */
export function ropes(kit: Kit): void {
  for (const side of SIDES) {
    kit.cylinder(0.035, 0.035, 12, '#e8c888', { at: [side * DECK * 0.8, 7.3, -DECK * 0.6], sides: 5, glow: 0.2 });
  }
}

/** The kerb in which the lift rests, and the dark beneath it. */
export function landing(kit: Kit): void {
  kit.disc(DECK + 0.1, INK, { at: [0, 0.03, 0], turn: FLAT, glow: 1 });
  repeat(14, (_, angle) => {
    const part = { ...PLAIN, at: around(angle, DECK + 0.22, 0.03), turn: [0, angle, 0], bevel: 0.04 } as const;
    kit.box([0.58, 0.14, 0.28], kit.dice.vary('#9a90a0'), part);
  });
}

/** A length of the shaft's far half, and the rock to either side of it. It repeats. */
export function shaft(kit: Kit): void {
  const [radius, courses, stones] = [2.3, 5, 7];
  const height = SHAFT_LENGTH / courses;
  const span = HALF_TURN / stones;
  repeat(courses, (course) => {
    const y = (course + 0.5) * height;
    repeat(stones - (course % 2), (index) => {
      const angle = HALF_TURN / 2 + span * (index + 0.5 + (course % 2) / 2);
      const cut = { at: around(angle, radius, y), turn: [0, angle + HALF_TURN, 0] as const, bevel: 0.07, rough: 0.03 };
      stone(kit, radius * span + 0.03, height, kit.dice.vary('#b08c7c', 0.05), cut);
    });
    for (const side of SIDES) {
      repeat(4, (index) => {
        const at = [side * (radius + 0.5 + (index - (course % 2) / 4) * 1.2), y, 0.05] as const;
        const colour = blend(kit.dice.vary('#8a7486', 0.05), '#302848', index / 3.2);
        stone(kit, 1.2, height, colour, { at, bevel: 0.08, rough: 0.05 });
      });
    }
  });
  for (const side of SIDES) {
    kit.box([0.24, SHAFT_LENGTH, 0.2], WOOD, {
      cell: 1,
      at: [side * 1.25, SHAFT_LENGTH / 2, -1.8],
      turn: [0, -side * 0.6, 0],
    });
  }
  kit.cylinder(0.14, 0.1, 0.3, '#ffcf70', { at: [0, 1.5, -2.1], glow: 2.4, sides: 6 });
  kit.cylinder(0.03, 0.2, 0.14, IRON, { at: [0, 1.72, -2.1], sides: 6 });
}

/** Its face takes the colour of what it sets off. */
export function plate(kit: Kit): void {
  kit.box([0.96, 0.06, 0.96], '#3a3040', { ...PLAIN, at: [0, 0.01, 0] });
  kit.box([0.78, 0.14, 0.78], '#a8a0b0', { ...PLAIN, at: [0, 0.05, 0], bevel: 0.05, gloss: 0.4 });
  kit.slab(star(0.3, 4, 0.55), 0, WHITE, { at: [0, 0.125, 0], turn: FLAT, dye: 'tint', glow: 0.5 });
}

const SPIKE_PLACES = Array.from({ length: 13 }, (_, spike) =>
  around(spike * GOLDEN_ANGLE, 0.26 * Math.sqrt(spike + 0.3)),
);

/** These two cover a circle of radius 1. */
export function spikeHoles(kit: Kit): void {
  for (const [x, , z] of SPIKE_PLACES.slice(4)) {
    kit.disc(0.11, '#b8b0c0', { at: [x, 0.03, z], turn: FLAT, sides: 8 });
    kit.disc(0.075, INK, { at: [x, 0.04, z], turn: FLAT, sides: 8 });
  }
}

export function spikes(kit: Kit): void {
  const steel = gradient('#6a7088', WHITE, -0.4, 0.3);
  for (const [x, , z] of SPIKE_PLACES) {
    kit.add(new CylinderGeometry(0, 0.1, 0.8, 5, 1, true), steel, { at: [x, 0.4, z], gloss: 1 });
  }
}

export function vents(kit: Kit): void {
  repeat(4, (_, angle) => {
    kit.group({ at: around(angle, 0.72) }, () => {
      kit.lathe([0.16, 0, 0.11, 0.1, 0.14, 0.16, 0.09, 0.16], '#5a8a60', { sharp: true, sides: 10, gloss: 0.7 });
      kit.disc(0.1, '#b8f040', { at: [0, 0.14, 0], turn: FLAT, glow: 1, sides: 8 });
    });
  });
}

/** A brass face on a wall, which spits toward the viewer. */
export function muzzle(kit: Kit): void {
  kit.box([0.6, 0.62, 0.36], BRASS, { ...PLAIN, at: [0, 0.42, 0.04], bevel: 0.08, gloss: 1 });
  kit.cylinder(0.13, 0.13, 0.3, IRON, { at: [0, 0.34, 0.26], turn: FLAT });
  for (const side of SIDES) kit.ball(0.065, '#ff4a3a', { at: [side * 0.15, 0.6, 0.22], glow: 1.5 });
}

export function stand(kit: Kit): void {
  kit.lathe([0.5, 0, 0.5, 0.12, 0.34, 0.16, 0.32, 0.34, 0.44, 0.4, 0, 0.4], STONE, { sharp: true, sides: 12 });
  kit.ball(0.36, WINE, { at: [0, 0.43, 0], scale: [1, 0.28, 1] });
  repeat(4, (_, angle) => kit.ball(0.05, GOLD, { at: around(angle + 0.8, 0.38, 0.43), gloss: 1 }));
}
