/** What grows in the cellar: moss, toadstools and crystals. Each has its foot at the origin. */
import { CylinderGeometry } from 'three';
import { faceted, star } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, repeat } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { CREAM, GREENS } from '#render/models/palette.ts';
import { offsetFrom } from '#render/shop/wisps.ts';

function toadstool(kit: Kit, placement: Placement, colour: string, glow: number): void {
  kit.group(placement, () => {
    kit.cylinder(0.06, 0.09, 0.3, CREAM, { at: [0, 0.15, 0], sides: 6, glow: glow / 3 });
    kit.lathe([0.27, 0.27, 0.24, 0.38, 0.13, 0.47, 0, 0.49], gradient('#283858', colour, 0.16, 0.46), {
      sides: 9,
      sharp: true,
      glow,
    });
    repeat(5, (_, angle) => {
      kit.disc(0.045, CREAM, { at: around(angle, 0.17, 0.455), turn: [-0.95, angle, 0], sides: 6, glow: glow * 3 });
    });
  });
}

/** A lit clump also lights what is around it. */
export const toadstools =
  (colour: string, isLit = false): Builder =>
  (kit) => {
    const glow = isLit ? 0.45 : 0.05;
    toadstool(kit, { scale: isLit ? 1.45 : 0.9, turn: [0.1, 0, 0.1] }, colour, glow);
    toadstool(kit, { at: [0.3, 0, 0.16], scale: isLit ? 0.8 : 0.55, turn: [0.2, 1, -0.2] }, colour, glow);
    if (!isLit) return;
    kit.halo([0, 0.1, -0.5], colour, 1.1, 0.4);
    kit.lamp([0, 1.6, 0], colour, 2, 1.9);
  };

export function crystal(kit: Kit, placement: Placement, colour: string, glow: number): void {
  kit.group(placement, () => {
    const finish = { glow, gloss: 1 };
    const body = gradient('#4a3a8a', colour, -0.3, 0.2);
    kit.add(faceted(new CylinderGeometry(0.14, 0.1, 0.5, 5, 1, true)), body, { ...finish, at: [0, 0.25, 0] });
    kit.add(faceted(new CylinderGeometry(0, 0.14, 0.22, 5, 1, true)), colour, { ...finish, at: [0, 0.61, 0] });
  });
}

export const crystals =
  (colour: string, isLit = false): Builder =>
  (kit) => {
    const [size, glow] = isLit ? [1.35, 0.45] : [0.7, 0.3];
    crystal(kit, { scale: size }, colour, glow);
    repeat(3, (_, angle) => {
      crystal(kit, { at: around(angle, 0.12), turn: [0.6, angle, 0], scale: size * 0.65 }, colour, glow);
    });
    if (!isLit) return;
    kit.halo([0, 0.2, -0.4], colour, 1.1, 0.45);
    kit.lamp([0, 1.6, 0], colour, 2.4, 1.9);
  };

export function fern(kit: Kit): void {
  repeat(7, (_, angle) => {
    const length = kit.dice.between(0.4, 0.6);
    kit.leaf(length, gradient('#2f6838', kit.dice.pick(GREENS), 0, length), {
      turn: [0.85, angle, 0],
      scale: [1.1, 1, 1],
    });
  });
}

export function moss(kit: Kit): void {
  repeat(4, (tuft) => {
    const at = [kit.dice.jitter(0.28), 0.02 + tuft * 0.003, kit.dice.jitter(0.28)] as const;
    kit.disc(kit.dice.between(0.1, 0.24), kit.dice.vary(kit.dice.pick(GREENS)), { at, turn: FLAT, sides: 8 });
  });
}

export function ivy(kit: Kit): void {
  for (const x of [-0.3, 0, 0.3]) {
    repeat(Math.round(kit.dice.between(3, 7)), (leaf) => {
      const at = [x + kit.dice.jitter(0.09), 2.25 - leaf * 0.19, 0.2 - leaf * 0.01] as const;
      kit.slab(star(0.2 - leaf * 0.014, 3, 0.7), 0, kit.dice.vary(kit.dice.pick(GREENS)), {
        at,
        turn: [-0.5, 0, kit.dice.jitter(0.6)],
      });
    });
  }
}

/** Something that grows, set on a wall at head height. */
export const onWall =
  (growth: Builder): Builder =>
  (kit) =>
    kit.group({ at: [0, 0.9, 0.1], turn: [0.7, 0, 0] }, () => growth(kit));

export const veins =
  (colour: string): Builder =>
  (kit) => {
    const path = [-2, -1, 0, 1, 2].map((step) => [step * 0.18, 0.01, kit.dice.jitter(0.18)] as const);
    kit.tube(path, (along) => 0.008 + 0.03 * Math.sin(along * Math.PI), colour, { glow: 1.5, sides: 4, steps: 6 });
  };

export const puddle =
  (colour: string): Builder =>
  (kit) => {
    kit.disc(0.38, colour, { at: [0, 0.02, 0], turn: FLAT, scale: [1.2, 0.8, 1], sides: 12, glow: 0.25 });
    kit.disc(0.14, '#6fa347', { at: [0.12, 0.03, 0.04], turn: FLAT, sides: 8 });
    kit.ball(0.05, '#ffb8d8', { at: [0.12, 0.06, 0.04], sides: 5, glow: 0.4 });
  };

/** A rock of at most this height. */
export function crag(kit: Kit, colour: string, glow: string, tallest: number): void {
  const { dice } = kit;
  const height = dice.between(0.55, 1) * tallest;
  const radius = dice.between(0.45, 0.95);
  const rock = faceted(new CylinderGeometry(radius * dice.between(0.35, 0.7), radius, height, 5));
  const at = [dice.jitter(0.4), height / 2, dice.jitter(0.4)] as const;
  kit.add(rock, dice.vary(colour), { at, turn: [dice.jitter(0.12), dice.jitter(3), 0] });
  // Glow-worms, which keep the dark from being empty.
  repeat(3, () => {
    const place = offsetFrom(at, ...around(dice.jitter(1.2), radius, dice.between(0, height / 2)));
    kit.disc(dice.between(0.025, 0.055), glow, { at: place, turn: [-0.8, 0, 0], sides: 4, glow: 1 });
  });
}
