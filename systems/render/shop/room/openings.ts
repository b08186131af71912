/** The window and the door, and the painted world that shows through them. */
import { PlaneGeometry, Shape } from 'three';
import { bottle } from '#render/brewing/bottle.ts';
import { bent, polygon } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { FLAT, HALF_TURN, repeat, SIDES, skyPaint } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, IRON, OAK, POTION_COLOURS, STONE, WOOD } from '#render/models/palette.ts';
import { DOOR, WINDOW } from '#render/places.ts';
import { beam } from './clutter.ts';
import { pottedPlant } from './greenery.ts';

const OUTDOORS = { dye: 'sky', glow: 1.2 } as const;

/** Stretches a sheet of height 1 from the ground up to an arch. */
function underArch(sheet: PlaneGeometry, halfWidth: number, straightHeight: number) {
  return bent(sheet, (point) => {
    point.y = (point.y + 0.5) * (straightHeight + Math.sqrt(Math.max(0, halfWidth ** 2 - point.x ** 2)));
  });
}

/** Hills and firs, 1.6 wide, to stand before a sky. */
function landscape(kit: Kit): void {
  const hills = new Shape()
    .moveTo(-0.8, 0)
    .lineTo(0.8, 0)
    .lineTo(0.8, 0.3)
    .bezierCurveTo(0.3, 0.5, 0.1, 0.25, -0.8, 0.55);
  kit.slab(hills, 0, skyPaint(0.72, 0.45), { ...OUTDOORS, at: [0, 0, 0.008] });
  repeat(7, (fir) => {
    const outline = polygon([-0.13, 0, 0.13, 0, 0, kit.dice.between(0.3, 0.6)]);
    kit.slab(outline, 0, skyPaint(0.95, 0.22), { ...OUTDOORS, at: [-0.68 + fir * 0.22, 0, 0.014] });
  });
}

export function archedWindow(kit: Kit): void {
  const { halfWidth, straightHeight } = WINDOW;
  const glass = underArch(new PlaneGeometry(halfWidth * 2, 1, 14, 12), halfWidth, straightHeight);
  kit.add(glass, ({ y }) => skyPaint(y / 1.6), OUTDOORS);
  kit.disc(0.2, '#fff0b0', { at: [0.3, 0.5, 0.004], glow: 3 });
  landscape(kit);
  kit.ring(0.85, 0.085, OAK, { at: [0, straightHeight, 0.03], arc: HALF_TURN });
  for (const side of SIDES) {
    beam(kit, [0.16, 1.1, 0.18], [side * 0.85, 0.52, 0.03]);
    kit.box([0.04, 1.8, 0.05], OAK, { at: [side * 0.27, 0.9, 0.04] });
    kit.box([1.6, 0.04, 0.05], OAK, { at: [0, 0.85 + side * 0.3, 0.04] });
  }
  beam(kit, [2.1, 0.1, 0.48], [0, -0.04, 0.16], WOOD);
  pottedPlant(kit, [-0.62, 0, 0.22], 0.55);
  bottle(kit, { at: [0.6, 0, 0.24], scale: 0.8, form: 'cone', colour: POTION_COLOURS[0] });
  kit.halo([0, 0.7, 0.3], '#ff9a60', 1.7, 0.2);
  kit.lamp([0, 0.9, 0.7], '#ff9c78', 0.9, 1.3);
  kit.lamp([0, 0.9, 0.9], 'sky', 1, 1.8);
}

/** The stone surround, and a porch that hides behind the wall and is seen only through the open door. */
export function doorway(kit: Kit): void {
  const stone = (size: Triple, at: Triple, lean = 0) =>
    kit.box(size, kit.dice.vary(STONE), { at, turn: [0, 0, lean], bevel: 0.06 });
  repeat(9, (index) => {
    const angle = (index / 8) * HALF_TURN;
    stone([0.3, 0.33, 0.5], [Math.cos(angle) * 0.86, DOOR.straightHeight + Math.sin(angle) * 0.86, -0.03], angle);
  });
  for (const side of SIDES) {
    repeat(5, (row) =>
      stone([row % 2 ? 0.3 : 0.36, 0.34, 0.5], [side * (row % 2 ? 0.86 : 0.89), 0.17 + row * 0.345, -0.03]),
    );
  }
  kit.box([1.5, 0.1, 0.45], STONE, { at: [0, -0.04, -0.1] });
  kit.lamp([0, 2.3, 0.7], '#8a90ff', 1.1, 1.2);

  kit.group({ at: [-0.3, -0.02, -1.6] }, () => {
    kit.add(new PlaneGeometry(2.4, 2.8, 1, 10).translate(0, 1.4, 0), ({ y }) => skyPaint(y / 2.2 - 0.15), OUTDOORS);
    kit.group({ scale: [1.5, 2, 1] }, () => landscape(kit));
    kit.patch(2.4, 1.5, '#34503c', { at: [0, 0, 0.75], turn: FLAT, glow: 1 });
    repeat(3, (step) => {
      const at: Triple = [0.3 - step * 0.1, 0.01, 1.05 - step * 0.38];
      kit.disc(0.17, '#8a7880', { at, turn: FLAT, scale: [2.6 - step * 0.6, 1, 1], glow: 1, sides: 9 });
    });
  });
}

/** Built about the middle of its foot; it turns on the left edge. */
export function door(kit: Kit): void {
  const { halfWidth, straightHeight } = DOOR;
  const outline = new Shape()
    .moveTo(-halfWidth, 0)
    .lineTo(halfWidth, 0)
    .absarc(0, straightHeight, halfWidth + 0.02, 0, HALF_TURN);
  kit.joint('hinge', { at: [-halfWidth, 0, 0] }, () => {
    kit.group({ at: [halfWidth, 0, 0] }, () => {
      kit.slab(outline, 0.07, '#3a1a1c');
      repeat(5, (index) => {
        const middle = (index - 2) * 0.29;
        const board = underArch(new PlaneGeometry(0.27, 1, 3, 10).translate(middle, 0, 0), halfWidth, straightHeight);
        kit.add(board, kit.dice.vary('#a84a3a'), { at: [0, 0, 0.08], glow: 0.1, mottle: 0.08 });
      });
      kit.disc(0.28, ({ y }) => skyPaint(y * 1.2 + 0.65), { ...OUTDOORS, at: [0, 2.05, 0.1] });
      kit.ring(0.3, 0.04, BRASS, { at: [0, 2.05, 0.1], gloss: 1 });
      kit.box([0.56, 0.03, 0.03], OAK, { at: [0, 2.05, 0.11] });
      kit.box([0.03, 0.56, 0.03], OAK, { at: [0, 2.05, 0.11] });
      for (const y of [0.5, 1.45]) kit.box([1.1, 0.08, 0.03], IRON, { at: [-0.14, y, 0.1] });
      kit.ring(0.08, 0.018, BRASS, { at: [0.5, 1.1, 0.11], gloss: 1, glow: 0.2 });
    });
  });
}

export function doorBell(kit: Kit): void {
  kit.tube(
    [
      [0, -0.15, -0.42],
      [0, 0.08, -0.3],
      [0, 0.08, -0.08],
      [0, 0, 0],
    ],
    0.018,
    IRON,
  );
  kit.joint('hinge', {}, () => {
    kit.lathe([0, -0.26, 0.15, -0.28, 0.11, -0.21, 0.085, -0.09, 0.04, -0.03, 0, -0.02], BRASS, {
      gloss: 1.4,
      glow: 0.15,
    });
    kit.ball(0.04, OAK, { at: [0, -0.31, 0] });
  });
}
