/** The podium, standing on its origin. */
import { PODIUM_BLOCKS } from '#render/festivals/layout.ts';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { repeat } from '#render/kit/maths.ts';
import { CREAM, WINE } from '#render/models/palette.ts';
import { MEDAL_COLOURS } from './rosette.ts';

export function podium(kit: Kit): void {
  PODIUM_BLOCKS.forEach(({ across, height }, place) => {
    const medal = MEDAL_COLOURS[place];
    kit.box([1.26, height, 1.05], CREAM, { at: [across, height / 2, 0], cell: 0.6, glow: 0.15 });
    kit.box([1.32, 0.09, 1.11], medal, { at: [across, height - 0.04, 0], cell: 0.6, gloss: 1, glow: 0.25 });
    kit.patch(1.05, 0.3, WINE, { at: [across, height - 0.28, 0.53], glow: 0.3 });
    const stars = PODIUM_BLOCKS.length - place;
    repeat(stars, (index) =>
      kit.slab(star(0.13), 0, medal, {
        at: [across + (index - (stars - 1) / 2) * 0.3, height - 0.28, 0.54],
        glow: 0.9,
      }),
    );
  });
}
