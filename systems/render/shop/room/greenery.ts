/** Things that grow, or once did. */
import { pathThrough } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, GOLDEN_ANGLE, gradient, HALF_TURN, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, GREENS, TWINE, WHITE } from '#render/models/palette.ts';

export function hangingHerbs(kit: Kit, at: Triple, flower?: string): void {
  const { dice } = kit;
  const green = dice.pick(GREENS);
  const drop = dice.between(0.15, 0.35);
  kit.group({ at, scale: dice.between(0.9, 1.15) }, () => {
    kit.cylinder(0.008, 0.008, drop, TWINE, { at: [0, -drop / 2, 0], sides: 4 });
    kit.cylinder(0.035, 0.025, 0.08, TWINE, { at: [0, -drop, 0], sides: 6 });
    repeat(22, (leaf) => {
      const angle = leaf * GOLDEN_ANGLE;
      const down = leaf / 22;
      kit.leaf(0.26, dice.vary(flower && leaf > 9 ? flower : green, 0.07), {
        at: around(angle, 0.09 * Math.sin(down * 2.7), -drop - down * 0.36),
        turn: [HALF_TURN - 0.45 + down * 0.3, angle, 0],
      });
    });
  });
}

export function ivy(kit: Kit, points: readonly Triple[], leaves: number): void {
  const { dice } = kit;
  const path = pathThrough(points);
  kit.tube(points, 0.012, '#3c5a30', { sides: 4 });
  repeat(leaves, (leaf) => {
    const splay = (leaf % 2 ? 1 : -1) * dice.between(0.4, 1.4);
    kit.leaf(dice.between(0.15, 0.23), dice.vary(dice.pick(GREENS)), {
      at: path.getPoint(leaf / leaves).toArray(),
      turn: [dice.between(-0.7, -0.1), dice.between(-0.3, 0.9), HALF_TURN + splay],
      scale: [1.5, 1, 1],
    });
  });
}

export function pottedPlant(kit: Kit, at: Triple, scale: number): void {
  const { dice } = kit;
  kit.group({ at, scale }, () => {
    kit.lathe([0, 0, 0.15, 0, 0.22, 0.28, 0.25, 0.29, 0.25, 0.36, 0.2, 0.36, 0, 0.3], '#bd6440', { sharp: true });
    repeat(20, (leaf) => {
      kit.leaf(dice.between(0.45, 0.7), dice.vary(dice.pick(GREENS)), {
        at: [0, 0.3, 0],
        turn: [0.12 + leaf * 0.055, leaf * GOLDEN_ANGLE, 0],
        scale: [0.7, 1, 1],
      });
    });
  });
}

export function glowingMushroom(kit: Kit, at: Triple, scale: number): void {
  const blue = '#4ac8ff';
  kit.group({ at, scale, turn: [kit.dice.jitter(0.2), 0, kit.dice.jitter(0.25)] }, () => {
    kit.cylinder(0.03, 0.045, 0.18, CREAM, { at: [0, 0.09, 0], glow: 0.36, sides: 6 });
    kit.lathe([0, 0.16, 0.12, 0.16, 0.1, 0.23, 0, 0.27], blue, { glow: 0.9, sides: 10, steps: 6 });
    repeat(5, (_, angle) => kit.ball(0.017, WHITE, { at: around(angle, 0.085, 0.24), sides: 4, glow: 0.9 }));
    kit.halo([0, 0.2, 0], blue, 0.45 * scale, 0.22);
  });
}

export function pumpkin(kit: Kit, at: Triple, scale: number): void {
  const skin = gradient('#b8481a', '#f0902e', -0.17, 0.17);
  kit.group({ at, scale }, () => {
    repeat(9, (_, angle) =>
      kit.ball(0.2, skin, { at: around(angle, 0.14, 0.2), turn: [0, angle, 0], scale: [0.68, 1, 1], sides: 10 }),
    );
    kit.tube(
      [
        [0, 0.35, 0],
        [0.01, 0.46, 0],
        [0.07, 0.52, 0],
      ],
      (along) => 0.045 - along * 0.025,
      '#56682f',
    );
  });
}
