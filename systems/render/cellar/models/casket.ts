/** The casket of charms, on its plinth. It stands on its origin, and its gem and the light under its lid take the tint. */
import { CylinderGeometry } from 'three';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { HALF_TURN, QUARTER_TURN, SIDES } from '#render/kit/maths.ts';
import { crescent } from '#render/models/outlines.ts';
import { GOLD, WHITE, WINE } from '#render/models/palette.ts';
import { gem, METAL } from '#render/models/strokes.ts';

export function casket(kit: Kit): void {
  const enamel = '#6838c0';
  const lit = { dye: 'tint', glow: 1.8 } as const;
  kit.lathe([0.66, 0, 0.66, 0.1, 0.5, 0.14, 0.46, 0.32, 0.6, 0.38, 0, 0.38], '#9888b0', {
    sharp: true,
    sides: 8,
    turn: [0, HALF_TURN / 8, 0],
  });
  kit.box([0.92, 0.1, 0.7], WINE, { at: [0, 0.42, 0], bevel: 0.05, cell: 1 });
  kit.group({ at: [0, 0.46, 0] }, () => {
    kit.box([0.74, 0.32, 0.48], enamel, { at: [0, 0.16, 0], gloss: 1, cell: 1 });
    kit.box([0.7, 0.07, 0.46], WHITE, { ...lit, at: [0, 0.34, 0], cell: 1 });
    kit.group({ at: [0, 0.38, 0], turn: [0, 0, QUARTER_TURN] }, () => {
      const half = (radius: number, length: number) =>
        new CylinderGeometry(radius, radius, length, 8, 1, false, 0, HALF_TURN);
      kit.add(half(0.245, 0.74), enamel, { gloss: 1 });
      for (const side of SIDES) kit.add(half(0.265, 0.1), GOLD, { ...METAL, at: [0, side * 0.3, 0] });
    });
    for (const side of SIDES) kit.box([0.1, 0.34, 0.52], GOLD, { ...METAL, at: [side * 0.3, 0.16, 0], cell: 1 });
    kit.slab(star(0.17), 0.04, GOLD, { ...METAL, at: [0, 0.25, 0.24] });
    gem(kit, [0, 0.25, 0.29], 0.065, WHITE, lit);
    kit.slab(crescent(0.12), 0.02, GOLD, { at: [0, 0.6, 0.08], turn: [-1.25, 0, 0], glow: 0.4 });
  });
}
