/** The talisman desk as it stands in the room. It faces +z. */
import type { Kit } from '#render/kit/kit.ts';
import { FULL_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, TEAL, WINE, WOOD } from '#render/models/palette.ts';
import { beam } from '#render/shop/room/clutter.ts';
import { INK_GLOW, inkwell } from './tabletop.ts';

const SLATE = '#222850';
const STAR_POINTS = 5;

/** A five-pointed star in one stroke. */
function sigil(kit: Kit, radius: number, depth: number): void {
  const pointAt = (index: number): Triple => {
    const angle = (index * 2 * FULL_TURN) / STAR_POINTS;
    return [Math.sin(angle) * radius, Math.cos(angle) * radius, depth];
  };
  repeat(STAR_POINTS, (index) =>
    kit.tube([pointAt(index), pointAt(index + 1)], radius * 0.075, INK_GLOW, { glow: 1.8, steps: 1, sides: 4 }),
  );
}

/** Stands on its origin. */
export function talismanDesk(kit: Kit): void {
  beam(kit, [0.92, 0.07, 0.5], [0, 0.42, 0], WOOD);
  for (const end of SIDES) {
    for (const side of SIDES) beam(kit, [0.07, 0.4, 0.07], [end * 0.38, 0.2, side * 0.18]);
  }
  kit.box([0.34, 0.16, 0.03], WINE, { at: [0, 0.32, 0.24], bevel: 0.01 });
  kit.group({ at: [-0.1, 0.68, 0], turn: [-0.6, 0, 0] }, () => {
    kit.box([0.58, 0.58, 0.06], TEAL, { bevel: 0.02, cell: 0.15 });
    kit.box([0.47, 0.47, 0.02], SLATE, { at: [0, 0, 0.03], bevel: 0.005, glow: 0.6 });
    for (const x of SIDES) for (const y of SIDES) kit.ball(0.045, BRASS, { at: [x * 0.26, y * 0.26, 0.02], gloss: 1 });
    sigil(kit, 0.19, 0.05);
  });
  kit.group({ at: [0.33, 0.455, 0.08], scale: 0.42 }, () => inkwell(kit));
}
