/** The plinth, the planks and the rug. */
import { RingGeometry } from 'three';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { IRON, WINE } from '#render/models/palette.ts';
import { POT } from '#render/places.ts';
import { beam } from './clutter.ts';

export function floor(kit: Kit): void {
  kit.box([9.7, 0.5, 6.1], '#2c1f28', { at: [-0.1, -0.36, -0.1], cell: 1 });
  repeat(2, (course) => {
    const y = -0.45 - course * 0.31;
    stoneCourse(kit, { at: [-4.95, y, 2.83 - course * 0.07] }, 9.8);
    stoneCourse(kit, { at: [4.68 - course * 0.07, y, 2.9], turn: [0, QUARTER_TURN, 0] }, 6);
  });
  beam(kit, [9.9, 0.3, 0.26], [-0.08, -0.14, 2.92]);
  beam(kit, [0.26, 0.3, 6.1], [4.74, -0.14, -0.1]);
  repeat(14, (row) => plankRow(kit, -2.6 + row * 0.4));
  kit.group({ at: [POT[0], 0.012, POT[2]], scale: [0.9, 1, 0.9] }, () => rug(kit));
}

/** Cuts a length into uneven spans, leaving no stub at the end. */
function spans(kit: Kit, length: number, shortest: number, longest: number): { middle: number; width: number }[] {
  const cuts = [];
  for (let start = 0; start < length - 0.01; ) {
    const wanted = kit.dice.between(shortest, longest);
    const width = length - start - wanted < shortest / 2 ? length - start : wanted;
    cuts.push({ middle: start + width / 2, width });
    start += width;
  }
  return cuts;
}

function stoneCourse(kit: Kit, placement: Placement, length: number): void {
  kit.group(placement, () => {
    for (const { middle, width } of spans(kit, length, 0.6, 1.05)) {
      kit.box([width - 0.03, 0.3, 0.3], kit.dice.vary('#6c6579', 0.06), {
        at: [middle, 0, 0],
        bevel: 0.07,
        warp: 0.03,
        cell: 1,
      });
    }
  });
}

function plankRow(kit: Kit, z: number): void {
  const { dice } = kit;
  for (const { middle, width } of spans(kit, 9.2, 1.6, 3)) {
    const colour = dice.vary('#96623f', 0.05);
    // The sunbeam lands on the left, and its window bars need finer cells.
    const cell = middle - width / 2 < 3.6 ? 0.12 : 0.2;
    kit.group({ at: [middle - 4.6, 0, z] }, () => {
      kit.box([width - 0.015, 0.1, 0.385], colour, { at: [0, -0.05, 0], cell, bevel: 0.016, mottle: 0.1 });
      repeat(3, () => {
        const grain = dice.between(0.2, Math.min(0.55, width / 2));
        kit.disc(1, colour.clone().multiplyScalar(0.68), {
          at: [dice.jitter(width / 2 - grain), 0.003, dice.jitter(0.14)],
          turn: FLAT,
          scale: [grain, 0.009, 1],
          sides: 6,
        });
      });
      for (const side of SIDES)
        kit.disc(0.016, IRON, { at: [0.09 - width / 2, 0.003, side * 0.1], turn: FLAT, sides: 5 });
    });
  }
}

function rug(kit: Kit): void {
  const edges = [0, 1.28, 1.33, 1.68, 1.73, 1.9];
  [WINE, '#e0b060', '#2c3f66', '#e0b060', WINE].forEach((colour, band) => {
    const [inner, outer] = edges.slice(band);
    kit.add(new RingGeometry(inner, outer, 56, Math.ceil((outer - inner) / 0.13)), colour, { turn: FLAT, mottle: 0.1 });
  });
  repeat(28, (index, angle) => {
    const [outline, colour] = index % 2 ? [star(0.07, 4, 0.7), '#d8684a'] : [star(0.135, 4, 0.4), '#ecd09a'];
    kit.slab(outline, 0, colour, { at: around(angle, 1.505, 0.004), turn: [-QUARTER_TURN, angle, 0] });
  });
  repeat(110, (_, angle) => {
    kit.patch(0.04, 0.13, '#dcc08c', {
      at: around(angle, 1.95),
      turn: [-QUARTER_TURN, angle + kit.dice.jitter(0.25), 0],
    });
  });
}
