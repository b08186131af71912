/** The dresser, the workbench and the counter. */
import { bottle, BOTTLE_FORMS } from '#render/brewing/bottle.ts';
import { polygon, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, OAK, POTION_COLOURS, TEAL, WINE, WOOD } from '#render/models/palette.ts';
import { beam, books, candle } from './clutter.ts';
import { ivy, pottedPlant, pumpkin } from './greenery.ts';

export function dresser(kit: Kit): void {
  kit.box([2.75, 2.2, 0.04], '#244a4e', { at: [0, 2, -0.2], cell: 0.16 });
  kit.box([2.85, 0.9, 0.6], OAK, { at: [0, 0.45, 0.05] });
  beam(kit, [3, 0.09, 0.72], [0, 0.94, 0.06], WOOD);
  repeat(12, (drawer) => {
    kit.group({ at: [-1.15 + (drawer % 6) * 0.46, drawer < 6 ? 0.26 : 0.66, 0.36] }, () => {
      kit.box([0.41, 0.34, 0.05], kit.dice.vary(WOOD));
      kit.ball(0.035, BRASS, { at: [0, -0.03, 0.05], gloss: 1 });
      kit.patch(0.16, 0.06, CREAM, { at: [0, 0.08, 0.03] });
    });
  });
  for (const side of SIDES) beam(kit, [0.1, 2.2, 0.46], [side * 1.38, 2.05, 0]);
  beam(kit, [3.05, 0.14, 0.58], [0, 3.16, 0.02]);
  [0.99, 1.72, 2.43].forEach((y, row) => stockedShelf(kit, y, row));
  pottedPlant(kit, [1.05, 3.22, 0], 0.7);
  ivy(
    kit,
    [
      [1, 3.4, 0.2],
      [1.3, 3.2, 0.35],
      [1.42, 2.7, 0.3],
      [1.36, 2.1, 0.3],
    ],
    20,
  );
  ivy(
    kit,
    [
      [1, 3.35, 0.2],
      [0.5, 3.2, 0.36],
      [0, 3.1, 0.36],
      [-0.5, 3.2, 0.36],
    ],
    18,
  );
  bottle(kit, { at: [-0.95, 3.23, 0], scale: 1.1, form: 'round', colour: POTION_COLOURS[4] });
  kit.lamp([0, 2.5, 1.3], '#ffc890', 0.8, 1.4);
}

function stockedShelf(kit: Kit, y: number, row: number): void {
  const { dice } = kit;
  const slotOfBooks = [-1, 1, 4][row];
  if (row > 0) beam(kit, [2.7, 0.06, 0.44], [0, y - 0.03, 0], WOOD);
  for (let x = -1.13, slot = 0; x < 1.25; slot++) {
    if (slot === slotOfBooks) {
      books(kit, [x - 0.12, y, 0], 5);
      x += 0.68;
      continue;
    }
    bottle(kit, {
      at: [x, y, dice.between(0, 0.08)],
      scale: dice.between(0.85, 1.15),
      form: BOTTLE_FORMS[(slot * 5 + row * 2) % BOTTLE_FORMS.length],
      colour: POTION_COLOURS[(slot * 2 + row * 3) % POTION_COLOURS.length],
    });
    x += dice.between(0.31, 0.37);
  }
}

export function workbench(kit: Kit): void {
  beam(kit, [2.2, 0.12, 0.85], [0, 0.92, 0], '#b07a48');
  for (const end of SIDES) {
    for (const side of SIDES) beam(kit, [0.12, 0.88, 0.12], [end * 0.95, 0.44, side * 0.3]);
  }
  beam(kit, [2, 0.06, 0.7], [0, 0.25, 0]);
  pumpkin(kit, [-0.45, 0.28, 0.1], 0.8);
  bottle(kit, { at: [0.4, 0.28, 0.2], scale: 1.1, form: 'jar', colour: POTION_COLOURS[1] });
  candle(kit, [-0.9, 0.98, -0.1], 0.34, 2.7);
  // Mortar and pestle.
  kit.lathe([0, 0, 0.12, 0, 0.1, 0.04, 0.2, 0.2, 0.17, 0.21, 0, 0.1], '#b7b2b8', { at: [0.65, 0.98, 0.15] });
  kit.cylinder(0.025, 0.045, 0.36, '#d8c8b0', { at: [0.72, 1.22, 0.15], turn: [0, 0, -0.6] });
}

export function counter(kit: Kit): void {
  kit.box([2.9, 0.8, 0.6], OAK, { at: [0, 0.4, 0] });
  repeat(4, (panel) =>
    kit.box([0.58, 0.54, 0.05], kit.dice.vary(TEAL), { at: [-1.05 + panel * 0.7, 0.43, 0.31], cell: 0.2 }),
  );
  kit.box([0.05, 0.54, 0.42], TEAL, { at: [1.46, 0.43, 0] });
  for (const side of SIDES) {
    kit.box([3.2, 0.11, 0.43], kit.dice.vary('#b98250'), {
      at: [0, 0.86, side * 0.22],
      mottle: 0.14,
      cell: 0.2,
      warp: 0.01,
    });
  }
  kit.group({ at: [-0.1, 0.92, 0] }, () => {
    kit.box([0.6, 0.015, 0.9], WINE, { cell: 0.2 });
    kit.slab(polygon([-0.3, 0, -0.3, -0.4, 0, -0.58, 0.3, -0.4, 0.3, 0]), 0.015, WINE, { at: [0, 0, 0.44] });
    kit.slab(star(0.13, 4, 0.35), 0.01, BRASS, { at: [0, -0.26, 0.46], glow: 0.2 });
  });
  candle(kit, [1.46, 0.92, 0.3], 0.16, 1.4);
  kit.lamp([0, 2.6, 1.5], '#ffc080', 2.3, 1.9, 0.3);
}
