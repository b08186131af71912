/** The keeper, dressed for the cellar. The `hinge` is the fist, where a weapon goes. */
import { legs, roundHead } from '#render/customers/models/anatomy.ts';
import { polygon, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { FLAT, gradient, QUARTER_TURN, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, IRON, OAK, WOOD } from '#render/models/palette.ts';

const [COAT, SKIN, HAIR, CAP, SCARF] = ['#238a84', '#f6c6a0', '#8a3c1c', '#f0a828', '#c83c4c'];
const ARM_LENGTH = 0.34;

export function keeper(kit: Kit): void {
  legs(kit, [0.12, 0.3, 0], '#4a3550', OAK);
  kit.joint('body', { at: [0, 0.3, 0] }, () => {
    kit.lathe([0, -0.06, 0.31, -0.06, 0.28, 0.12, 0.2, 0.4, 0, 0.5], COAT);
    kit.slab(polygon([-0.17, 0, 0.17, 0, 0.11, 0.36, -0.11, 0.36]), 0.02, CREAM, {
      at: [0, -0.03, 0.31],
      turn: [-0.28, 0, 0],
    });
    kit.ring(0.16, 0.065, SCARF, { at: [0, 0.44, 0], turn: FLAT });
    pack(kit);
    for (const side of SIDES) arm(kit, side);
    kit.joint('head', { at: [0, 0.73, 0.02], turn: [-0.36, 0, 0] }, () => head(kit));
  });
}

/** It hangs straight down, so that one turn of the shoulder points it anywhere. */
function arm(kit: Kit, side: number): void {
  kit.joint(side < 0 ? 'leftArm' : 'rightArm', { at: [side * 0.22, 0.36, 0] }, () => {
    kit.ball(0.08, COAT, { sides: 8 });
    kit.cylinder(0.07, 0.085, ARM_LENGTH - 0.06, COAT, { at: [0, 0.03 - ARM_LENGTH / 2, 0] });
    kit.ball(0.085, SKIN, { at: [0, -ARM_LENGTH, 0], sides: 10 });
    if (side < 0) kit.joint('hinge', { at: [0, -ARM_LENGTH, 0] }, () => {});
  });
}

function head(kit: Kit): void {
  roundHead(kit, 0.32, SKIN);
  kit.ball(0.335, HAIR, { at: [0, 0.02, -0.08] });
  for (const lock of [-1.5, -0.5, 0.5, 1.5]) {
    const drop = Math.abs(lock) * 0.04;
    kit.ball(0.11, HAIR, {
      at: [lock * 0.13, 0.22 - drop, 0.23 - drop],
      scale: [1, 0.75, 0.7],
      turn: [0, 0, -lock * 0.45],
    });
  }
  kit.group({ at: [0, 0.2, -0.08], turn: [-0.25, 0, 0] }, () => {
    kit.ring(0.28, 0.06, COAT, { turn: FLAT, sides: 18 });
    const path = [
      [0, 0, 0],
      [0, 0.22, -0.02],
      [0.1, 0.38, -0.08],
      [0.3, 0.36, -0.12],
    ] as const;
    kit.tube(path, (along) => 0.29 * (1 - along) + 0.02, CAP, { sides: 12, steps: 10 });
    kit.slab(star(0.1), 0.03, CREAM, { at: [0.36, 0.3, -0.13], glow: 1.2 });
  });
}

function pack(kit: Kit): void {
  kit.cylinder(0.2, 0.15, 0.36, gradient(OAK, WOOD, -0.2, 0.1), { at: [0, 0.2, -0.33], sides: 10 });
  kit.ring(0.2, 0.03, '#d8b980', { at: [0, 0.38, -0.33], turn: FLAT });
  kit.group({ at: [0.27, 0.08, -0.25] }, () => {
    kit.cylinder(0.07, 0.06, 0.15, '#ffcf70', { glow: 2.4, sides: 6 });
    kit.cylinder(0.01, 0.1, 0.07, IRON, { at: [0, 0.11, 0], sides: 6 });
    kit.ring(0.03, 0.01, BRASS, { at: [0, 0.16, 0], turn: [0, QUARTER_TURN, 0] });
  });
}
