/** The limbs and faces that characters share. Everyone faces the viewer; left and right are the viewer's. */
import { Shape } from 'three';
import type { Kit } from '#render/kit/kit.ts';
import { HALF_TURN, SIDES } from '#render/kit/maths.ts';
import type { Placement, Triple } from '#render/kit/model.ts';
import { INK, WHITE } from '#render/models/palette.ts';
import { boughtPotion, teacup } from './belongings.ts';

/** From the shoulder. Long enough to show above the counter, and beside a big head when raised. */
const HAND: Triple = [0.23, -0.43, 0.17];

/** A sleeve along the points, ending in a round hand. */
export function limb(kit: Kit, points: readonly Triple[], radius: number, sleeve: string, hand: string): void {
  kit.tube(points, (along) => radius * (0.85 + along * 0.3), sleeve, { sides: 8 });
  kit.ball(radius * 1.1, hand, { at: points.at(-1), sides: 10 });
}

/** Builds something at each shoulder, as that arm. `shoulder` and `hand`, which is measured from it, are the right ones. */
export function atShoulders(kit: Kit, [x, y, z]: Triple, hand: Triple, build: (side: number) => void): void {
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftArm' : 'rightArm', { at: [side * x, y, z] }, () => {
      build(side);
      const [held, buildHeld] = side < 0 ? (['bottle', boughtPotion] as const) : (['cup', teacup] as const);
      kit.joint(held, { at: [side * hand[0], hand[1], hand[2]] }, () => buildHeld(kit));
    });
  }
}

export function arms(kit: Kit, shoulder: Triple, sleeve: string, hand: string, radius = 0.08): void {
  const [x, y, z] = HAND;
  atShoulders(kit, shoulder, HAND, (side) => {
    kit.ball(radius, sleeve, { sides: 8 });
    limb(
      kit,
      [
        [0, 0, 0],
        [side * 0.17, -0.19, 0.05],
        [side * x, y, z],
      ],
      radius,
      sleeve,
      hand,
    );
  });
}

export function legs(kit: Kit, [x, y, z]: Triple, trousers: string, shoe: string): void {
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftLeg' : 'rightLeg', { at: [side * x, y, z] }, () => {
      kit.cylinder(0.085, 0.065, y, trousers, { at: [0, 0.04 - y / 2, 0] });
      kit.ball(0.11, shoe, { at: [0, 0.075 - y, 0.06], scale: [0.95, 0.7, 1.5], gloss: 0.3 });
    });
  }
}

/** A place on the front of a ball, turned to lie on it. */
export function onBall(radius: number, x: number, y: number): Placement {
  return { at: [x, y, Math.sqrt(radius * radius - x * x - y * y)], turn: [-y / radius, x / radius, 0] };
}

interface Eyes {
  readonly height: number;
  /** Where the eye on a side sits, relative to the line between the two. */
  readonly place: (side: number) => Placement;
  readonly colour?: string;
  readonly glow?: number;
}

/** Open eyes that blink by being squashed, and the arcs that replace them in joy. */
export function eyes(kit: Kit, { height, place, colour = INK, glow = 0 }: Eyes): void {
  const onEachSide = (build: () => void) => () => {
    for (const side of SIDES) kit.group(place(side), build);
  };
  const finish = { glow, shadowless: true };
  const open = () => {
    kit.ball(0.062, colour, { ...finish, scale: [0.85, 1.25, 0.4], sides: 12 });
    kit.ball(0.021, WHITE, { at: [-0.015, 0.032, 0.022], glow: 2 });
    kit.ball(0.01, WHITE, { at: [0.02, -0.03, 0.022], glow: 1 });
  };
  const happy = () => kit.ring(0.055, 0.016, colour, { ...finish, arc: HALF_TURN, at: [0, -0.02, 0.01] });
  kit.joint('eyes', { at: [0, height, 0] }, onEachSide(open));
  kit.joint('happyEyes', { at: [0, height, 0] }, onEachSide(happy));
}

/** Three mouths in one place; a pose shows one. */
export function mouths(kit: Kit, placement: Placement): void {
  const line = { arc: HALF_TURN * 0.8, shadowless: true };
  kit.joint('smile', placement, () => kit.ring(0.055, 0.012, '#6a2a2a', { ...line, turn: [0, 0, HALF_TURN * 1.1] }));
  kit.joint('frown', placement, () =>
    kit.ring(0.05, 0.012, '#6a2a2a', { ...line, at: [0, -0.07, 0], turn: [0, 0, HALF_TURN * 0.1] }),
  );
  kit.joint('grin', placement, () => {
    kit.slab(new Shape().absarc(0, 0, 0.072, HALF_TURN, 2 * HALF_TURN), 0, '#7a2233', {
      at: [0, -0.01, 0.012],
      shadowless: true,
    });
    kit.disc(0.034, '#f2766e', { at: [0, -0.057, 0.016], scale: [1, 0.6, 1], shadowless: true });
  });
}

export function blush(kit: Kit, placement: Placement): void {
  kit.group(placement, () => kit.ball(0.07, '#f2766e', { scale: [1, 0.65, 0.2], sides: 10, glow: 0.1 }));
}

/** Eyes and cheeks for a round head. */
export function eyesAndCheeks(kit: Kit, radius: number): void {
  eyes(kit, { height: -0.02, place: (side) => onBall(radius, side * radius * 0.38, 0) });
  for (const side of SIDES) blush(kit, onBall(radius, side * radius * 0.6, -radius * 0.31));
}

/** A round head with a whole face. */
export function roundHead(kit: Kit, radius: number, skin: string): void {
  kit.ball(radius, skin, { sides: 24 });
  eyesAndCheeks(kit, radius);
  mouths(kit, onBall(radius, 0, -radius * 0.3));
  kit.ball(0.028, '#f0a080', onBall(radius, 0, -radius * 0.17));
}

export function pointedEars(kit: Kit, [x, y, z]: Triple, scale: number, fur: string, lining: string): void {
  for (const side of SIDES) {
    kit.group({ at: [side * x, y, z], turn: [0, 0, -side * 0.4], scale }, () => {
      kit.cylinder(0, 0.1, 0.2, fur, { scale: [1, 1, 0.6] });
      kit.cylinder(0, 0.06, 0.13, lining, { at: [0, -0.005, 0.035], scale: [1, 1, 0.5] });
    });
  }
}

export function whiskers(kit: Kit, [x, y, z]: Triple, colour: string): void {
  for (const side of SIDES) {
    for (const spread of SIDES) {
      const tip: Triple = [side * (x + 0.24), y + 0.01 + spread * 0.035, z - 0.01];
      kit.tube([[side * x, y, z], tip], 0.005, colour, { steps: 1, sides: 3, glow: 0.5, shadowless: true });
    }
  }
}

/** A column of buttons that runs down and outward from `top`. */
export function buttons(kit: Kit, [x, y, z]: Triple, count: number, colour: string): void {
  for (let index = 0; index < count; index++) {
    kit.ball(0.028, colour, { at: [x, y - index * 0.12, z + index * 0.024], gloss: 1, glow: 0.2 });
  }
}
