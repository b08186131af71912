/** The small things in the room that can be clicked. */
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, OAK, TEAL, WINE, WOOD } from '#render/models/palette.ts';
import { RACK, RACK_SLOTS, rackSlot } from '#render/places.ts';

export function spellBook(kit: Kit): void {
  kit.box([0.8, 0.03, 0.52], WINE);
  for (const side of SIDES) {
    kit.group({ at: [side * 0.185, 0.05, 0], turn: [0, 0, side * 0.1] }, () => {
      kit.box([0.37, 0.06, 0.47], CREAM);
      repeat(5, (line) =>
        kit.patch(kit.dice.between(0.2, 0.27), 0.014, '#7a5a48', { at: [0, 0.033, -0.15 + line * 0.075], turn: FLAT }),
      );
    });
  }
  kit.box([0.04, 0.01, 0.6], '#d8485a', { at: [0, 0.07, 0.05] });
}

export function counterBell(kit: Kit): void {
  kit.cylinder(0.15, 0.16, 0.035, OAK, { at: [0, 0.018, 0], sides: 16 });
  kit.lathe([0.135, 0.03, 0.125, 0.07, 0.1, 0.135, 0.02, 0.18, 0.03, 0.225, 0, 0.24], BRASS, { gloss: 1.4, glow: 0.1 });
}

export function teapot(kit: Kit): void {
  const glaze = '#4f9fc4';
  const china = { gloss: 0.8, sides: 18 };
  kit.lathe([0, 0, 0.11, 0.005, 0.18, 0.1, 0.165, 0.21, 0.09, 0.27], glaze, china);
  kit.lathe([0.105, 0.26, 0.07, 0.3, 0, 0.315], CREAM, china);
  kit.ball(0.03, BRASS, { at: [0, 0.335, 0], gloss: 1 });
  kit.tube(
    [
      [-0.14, 0.09, 0],
      [-0.23, 0.14, 0],
      [-0.255, 0.23, 0],
      [-0.31, 0.27, 0],
    ],
    (along) => 0.05 - along * 0.026,
    glaze,
    { ...china, sides: 8 },
  );
  kit.ring(0.085, 0.02, CREAM, {
    ...china,
    at: [0.18, 0.15, 0],
    turn: [0, 0, -QUARTER_TURN - 0.4],
    arc: HALF_TURN + 0.8,
  });
  repeat(9, (_, angle) =>
    kit.ball(0.026, CREAM, { at: around(angle, 0.18, 0.14), turn: [0, angle, 0], scale: [1, 1, 0.3], sides: 8 }),
  );
}

export function potionRack(kit: Kit): void {
  kit.box([1.68, 0.04, 0.42], TEAL, { at: [0, 0.02, 0], cell: 0.2, bevel: 0.015, glow: 0.2 });
  repeat(RACK_SLOTS, (slot) => {
    const [x, y, z] = rackSlot(slot);
    kit.ring(0.08, 0.012, BRASS, { at: [x - RACK[0], y - RACK[1], z - RACK[2]], turn: FLAT, glow: 0.35, sides: 16 });
  });
  for (const side of SIDES) {
    kit.box([0.05, 0.16, 0.42], WOOD, { at: [side * 0.84, 0.08, 0], bevel: 0.02 });
    kit.cylinder(0.011, 0.011, 1.68, BRASS, {
      at: [0, 0.06, side * 0.21],
      turn: [0, 0, QUARTER_TURN],
      gloss: 1,
      glow: 0.15,
    });
    for (const end of SIDES) kit.ball(0.03, BRASS, { at: [end * 0.84, 0.18, side * 0.17], gloss: 1 });
  }
}
