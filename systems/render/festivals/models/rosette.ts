/** The rosette that a contest's entrant takes home. Its ribbon is dyed `tint`. */
import { polygon, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { SIDES } from '#render/kit/maths.ts';
import { CREAM, WHITE, WINE } from '#render/models/palette.ts';

/** From first place to third. */
export const MEDAL_COLOURS = ['#ffc428', '#b8d0f0', '#d07838'] as const;

export function rosette(kit: Kit): void {
  const ribbon = { dye: 'tint', glow: 0.45 } as const;
  for (const side of SIDES) {
    const tail = polygon([-0.05, 0, -0.05, -0.34, 0, -0.29, 0.05, -0.34, 0.05, 0]);
    kit.slab(tail, 0.005, WINE, { turn: [0, 0, side * 0.28], glow: 0.4 });
  }
  kit.slab(star(0.18, 14, 0.82), 0.02, WHITE, ribbon);
  kit.disc(0.11, CREAM, { at: [0, 0, 0.025], glow: 0.4 });
  kit.slab(star(0.09), 0.01, WHITE, { ...ribbon, at: [0, 0, 0.03] });
}
