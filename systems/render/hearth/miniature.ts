/** The hearth as it is seen from the room: a few towers on a tray. */
import type { Kit } from '#render/kit/kit.ts';
import { CREAM, GREENS, WOOD } from '#render/models/palette.ts';
import { MINIATURE_TOWERS } from '#render/places.ts';

const ROOFS = ['#4848b0', '#d8505c', '#f08830', '#3c8884', '#9068c8'];
const RADIUS = 0.07;

export function miniature(kit: Kit): void {
  kit.box([1.06, 0.05, 0.36], WOOD, { at: [0, 0.025, 0], bevel: 0.015 });
  kit.box([1, 0.03, 0.3], GREENS[2], { at: [0, 0.05, 0], bevel: 0.01 });
  for (const [index, [x, height, z]] of MINIATURE_TOWERS.entries()) {
    kit.cylinder(RADIUS, RADIUS * 1.1, height, CREAM, { at: [x, height / 2, z] });
    kit.cylinder(0, RADIUS * 1.45, 0.15, ROOFS[index % ROOFS.length], { at: [x, height + 0.07, z] });
    kit.box([0.04, 0.06, 0.02], '#40283c', { at: [x + 0.02, height - 0.07, z + RADIUS], bevel: 0.004 });
  }
}
