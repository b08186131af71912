/** Shelves and the cold box. What hangs on a wall has its back at z = 0. */
import { bottle, BOTTLE_FORMS } from '#render/brewing/bottle.ts';
import type { Kit } from '#render/kit/kit.ts';
import { gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, OAK, POTION_COLOURS, WINE, WOOD } from '#render/models/palette.ts';
import { beam, books, wallShelf } from '#render/shop/room/clutter.ts';
import { pottedPlant } from '#render/shop/room/greenery.ts';

const FROST = '#e0f4ff';

export function stockedWallShelf(kit: Kit): void {
  wallShelf(kit, [0, 0, 0.21], 1);
  (['jar', 'gourd', 'jar'] as const).forEach((form, slot) => {
    bottle(kit, {
      form,
      at: [(slot - 1) * 0.31, 0.035, 0.27],
      scale: 0.95,
      colour: POTION_COLOURS[3 + slot],
      yaw: -0.5,
    });
  });
}

export function tallShelf(kit: Kit): void {
  kit.box([0.62, 2, 0.03], WINE, { at: [0, 1.03, 0.02], cell: 0.16, glow: 0.15 });
  for (const side of SIDES) beam(kit, [0.06, 2.05, 0.3], [side * 0.33, 1.025, 0.15], WOOD);
  beam(kit, [0.82, 0.09, 0.38], [0, 2.06, 0.17], OAK);
  repeat(4, (row) => {
    const y = 0.1 + row * 0.49;
    beam(kit, [0.64, 0.05, 0.32], [0, y, 0.16], WOOD);
    if (row === 1) return books(kit, [-0.27, y + 0.025, 0.17], 4);
    for (const side of SIDES) {
      const slot = row * 2 + Number(side > 0);
      const [form, colour] = [
        BOTTLE_FORMS[slot % BOTTLE_FORMS.length],
        POTION_COLOURS[(slot * 3) % POTION_COLOURS.length],
      ];
      bottle(kit, { form, colour, at: [side * 0.14, y + 0.025, 0.2], scale: 0.75 });
    }
  });
  pottedPlant(kit, [-0.2, 2.1, 0.18], 0.36);
}

export function coldBox(kit: Kit): void {
  const paint = gradient('#3870b0', '#88c8f0', -0.3, 0.3);
  kit.box([0.82, 0.52, 0.54], paint, { at: [0, 0.32, 0], bevel: 0.05, cell: 0.15, glow: 0.2 });
  kit.box([0.9, 0.1, 0.62], '#b8e0f8', { at: [0, 0.62, 0], bevel: 0.04, cell: 0.2, glow: 0.2 });
  for (const side of SIDES) {
    kit.box([0.07, 0.54, 0.57], '#d0d8e8', { at: [side * 0.33, 0.31, 0], gloss: 1 });
    for (const end of SIDES) kit.ball(0.06, BRASS, { at: [side * 0.35, 0.05, end * 0.22], gloss: 1 });
  }
  repeat(5, (drift) => {
    const at = [(drift - 2) * 0.15, 0.67, kit.dice.jitter(0.12)] as const;
    kit.ball(0.17, FROST, { at, scale: [1, 0.35, 1], glow: 0.35 });
  });
  repeat(9, (icicle) => {
    const length = 0.07 + ((icicle * 0.618) % 1) * 0.1;
    kit.cylinder(0.028, 0, length, FROST, { at: [(icicle - 4) * 0.1, 0.58 - length / 2, 0.3], glow: 0.45, sides: 5 });
  });
}

/** A snowflake in a ring, about its own middle. */
export function frostRune(kit: Kit): void {
  const light = '#a0f8ff';
  kit.ball(0.19, '#1c2c78', { scale: [1, 1, 0.12], glow: 0.4, sides: 18 });
  kit.ring(0.185, 0.016, light, { glow: 1.5, sides: 20 });
  repeat(6, (_, angle) => {
    kit.group({ at: [0, 0, 0.026], turn: [0, 0, angle] }, () => {
      kit.patch(0.02, 0.15, light, { at: [0, 0.075, 0], glow: 2 });
      for (const side of SIDES) {
        kit.patch(0.014, 0.055, light, { at: [side * 0.02, 0.105, 0], turn: [0, 0, (-side * HALF_TURN) / 4], glow: 2 });
      }
    });
  });
}
