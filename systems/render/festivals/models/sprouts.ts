/** Button's four hundred siblings, or as many as fit before the stage, seen from behind. Each joint is a few of them. */
import { GROUND } from '#render/festivals/layout.ts';
import { polygon } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, WHITE } from '#render/models/palette.ts';

export const SPROUT_GROUPS = 10;
const IN_A_GROUP = 4;
const CAPS = ['#e83c48', '#f08030', '#e83c48', '#9858e0', '#f0c040', '#e86088', '#40a8d8'];
const SMOCKS = ['#f0b030', '#38b8a0', '#f8f0d8', '#78c048'];
/** Metres kept clear each side of the middle, for the podium. */
const AISLE = 2.5;

function sprout(kit: Kit): void {
  kit.cylinder(0.11, 0.2, 0.24, kit.dice.pick(SMOCKS), { at: [0, 0.12, 0], sides: 7 });
  kit.cylinder(0.17, 0.12, 0.18, CREAM, { at: [0, 0.33, 0], sides: 7 });
  if (kit.dice.jitter(1) > 0) {
    kit.patch(0.025, 0.7, CREAM, { at: [0.27, 0.55, 0.2], turn: [0, 0, -0.3] });
    kit.slab(polygon([0, 0, 0.26, 0.04, 0.06, 0.2]), 0, kit.dice.pick(SMOCKS), { at: [0.32, 0.7, 0.2], glow: 0.5 });
  }
  kit.lathe([0.32, 0.4, 0.28, 0.54, 0.15, 0.65, 0, 0.68], kit.dice.pick(CAPS), { sharp: true, sides: 12, glow: 0.2 });
  repeat(3, (spot) => {
    const angle = (spot - 1) * 1.1 + kit.dice.jitter(0.3);
    kit.disc(0.055, WHITE, { at: around(angle, 0.225, 0.607), turn: [-0.87, angle, 0], sides: 6, glow: 0.4 });
  });
}

/** `nearest` is how far before the cauldron the first row stands. */
export function sprouts(kit: Kit, nearest: number): void {
  for (const side of SIDES) {
    repeat(SPROUT_GROUPS / 2, (group) => {
      kit.joint(`herb${group * 2 + Number(side > 0)}`, {}, () =>
        repeat(IN_A_GROUP, (member) => {
          const place = group + member * (SPROUT_GROUPS / 2);
          const [column, row] = [Math.floor(place / 3), place % 3];
          const x = side * (AISLE + column * 0.72 + (row % 2) * 0.36 + kit.dice.jitter(0.1));
          const z = nearest + row * 0.62 + column * 0.08 + kit.dice.jitter(0.12);
          const turn = [0, 0, kit.dice.jitter(0.14)] as const;
          kit.group({ at: [x, GROUND, z], turn, scale: kit.dice.between(0.8, 1.15) }, () => sprout(kit));
        }),
      );
    });
  }
}
