/** Things that are bought or delivered, each standing on its origin. */
import { thymeSprigs } from '#render/ingredients/plants.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { PLANTER_HERBS } from '#render/places.ts';
import { BRASS, CREAM, GREENS, IRON, OAK, TEAL, WINE, WOOD } from './palette.ts';

function planterBox(kit: Kit, paint: string): void {
  kit.box([0.94, 0.3, 0.4], '#3a2418', { at: [0, 0.17, 0], cell: 0.15, mottle: 0.3 });
  for (const side of SIDES) {
    for (const y of [0.11, 0.27]) {
      kit.box([1, 0.15, 0.05], kit.dice.vary(paint), { at: [0, y, side * 0.22], bevel: 0.018, cell: 0.2 });
      kit.box([0.05, 0.15, 0.44], kit.dice.vary(paint), { at: [side * 0.49, y, 0], bevel: 0.018, cell: 0.2 });
    }
    for (const end of SIDES) kit.box([0.09, 0.41, 0.09], WOOD, { at: [end * 0.49, 0.205, side * 0.22] });
  }
  kit.box([0.24, 0.12, 0.02], CREAM, { at: [0, 0.2, 0.255] });
  kit.leaf(0.16, GREENS[0], { at: [-0.08, 0.2, 0.27], turn: [0, 0, -QUARTER_TURN] });
  repeat(PLANTER_HERBS, (herb) => {
    kit.group({ at: [(herb - 1) * 0.31, 0.31, 0] }, () => {
      // A seedling marks the place while nothing is ripe.
      for (const side of SIDES) kit.leaf(0.14, '#8ad060', { turn: [0, 0, side * 0.7], scale: [1.4, 1, 2] });
      kit.joint(`herb${herb}`, { scale: [0.55, 0.7, 0.7], turn: [0, 0.35, 0] }, () => thymeSprigs(kit));
    });
  });
}

export const planter = (kit: Kit): void => planterBox(kit, TEAL);
export const secondPlanter = (kit: Kit): void => planterBox(kit, '#a04a3a');

export function incenseBurner(kit: Kit): void {
  const metal = { gloss: 1.3, sides: 20 };
  repeat(3, (_, angle) =>
    kit.tube([around(angle, 0.18, 0.24), around(angle, 0.28, 0.12), around(angle, 0.26, 0)], 0.04, BRASS, { gloss: 1 }),
  );
  kit.lathe([0, 0.14, 0.22, 0.18, 0.34, 0.34, 0.32, 0.46], '#6a48a8', metal);
  kit.ring(0.32, 0.035, BRASS, { ...metal, at: [0, 0.46, 0], turn: FLAT });
  kit.lathe([0.3, 0.46, 0.24, 0.62, 0.08, 0.73, 0.06, 0.82, 0, 0.84], BRASS, metal);
  repeat(9, (_, angle) => kit.ball(0.036, '#ff8a4a', { at: around(angle, 0.255, 0.58), glow: 2 }));
  for (const side of SIDES) kit.ring(0.08, 0.02, BRASS, { at: [side * 0.39, 0.36, 0], gloss: 1 });
}

export function crate(kit: Kit): void {
  const plank = () => kit.dice.vary('#c8955a', 0.05);
  kit.box([0.66, 0.5, 0.56], OAK, { at: [0, 0.27, 0] });
  for (const side of SIDES) {
    repeat(3, (row) => {
      kit.box([0.72, 0.16, 0.04], plank(), { at: [0, 0.1 + row * 0.175, side * 0.29], bevel: 0.015 });
      kit.box([0.04, 0.16, 0.6], plank(), { at: [side * 0.34, 0.1 + row * 0.175, 0], bevel: 0.015 });
    });
    for (const end of SIDES) kit.box([0.09, 0.55, 0.09], WOOD, { at: [end * 0.33, 0.275, side * 0.28] });
  }
  kit.box([0.24, 0.17, 0.015], CREAM, { at: [0, 0.28, 0.32], turn: [0, 0, 0.1] });
  kit.disc(0.05, WINE, { at: [0, 0.28, 0.332] });
  kit.ball(0.28, gradient('#c89838', '#f8dc78', 0, 0.28), { at: [0, 0.5, 0], scale: [1.1, 0.25, 0.9], mottle: 0.3 });
  kit.joint('hinge', { at: [0, 0.57, -0.32] }, () => {
    repeat(4, (board) => kit.box([0.185, 0.05, 0.66], plank(), { at: [(board - 1.5) * 0.192, 0, 0.32], bevel: 0.015 }));
    for (const z of [0.1, 0.54]) kit.box([0.78, 0.025, 0.07], IRON, { at: [0, 0.03, z], gloss: 0.6 });
  });
}
