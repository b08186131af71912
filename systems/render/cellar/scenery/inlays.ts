/** What lies flat in the middle of a room. Each fits a circle of `INLAY_RADIUS`. */
import { RingGeometry } from 'three';
import { star } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { around, FLAT, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GREENS, WOOD } from '#render/models/palette.ts';

export const INLAY_RADIUS = 1.9;
const HEIGHT = 0.025;

export const roundel =
  (field: string, border: string, thread: string): Builder =>
  (kit) => {
    const edges = [0, 1.15, 1.21, 1.62, 1.68, INLAY_RADIUS - 0.05];
    [field, thread, border, thread, field].forEach((colour, band) => {
      const geometry = new RingGeometry(edges[band], edges[band + 1], 28, band === 0 ? 2 : 1);
      kit.add(geometry, colour, { at: [0, HEIGHT, 0], turn: FLAT, mottle: 0.1 });
    });
    kit.slab(star(0.75, 8, 0.5), 0, thread, { at: [0, HEIGHT + 0.005, 0], turn: FLAT });
    repeat(14, (_, angle) => {
      kit.slab(star(0.14, 4), 0, thread, { at: around(angle, 1.41, HEIGHT + 0.005), turn: [-QUARTER_TURN, angle, 0] });
    });
  };

export function fairyRing(kit: Kit): void {
  const { dice } = kit;
  repeat(20, (tuft, angle) => {
    const at = around(angle, 1.45 + dice.jitter(0.12), HEIGHT + (tuft % 3) * 0.004);
    kit.disc(dice.between(0.24, 0.36), dice.vary(dice.pick(GREENS)), { at, turn: FLAT, sides: 9 });
    const petals = { at: around(angle + dice.jitter(0.1), 1.45 + dice.jitter(0.2), 0.06), turn: FLAT, glow: 0.5 };
    kit.slab(star(0.1, 5, 0.6), 0, dice.pick([CREAM, '#ffd060', '#ffb8d8']), petals);
  });
}

export function rails(kit: Kit): void {
  kit.group({ turn: [0, kit.dice.jitter(0.6), 0] }, () => {
    repeat(6, (sleeper) => {
      const part = { at: [(sleeper - 2.5) * 0.6, 0, 0], turn: [0, kit.dice.jitter(0.1), 0], cell: 3 } as const;
      kit.box([0.24, 0.07, 1.3], kit.dice.vary(WOOD), part);
    });
    for (const side of SIDES) kit.box([3.5, 0.07, 0.08], '#b8b8d0', { at: [0, 0.05, side * 0.42], cell: 1.2 });
  });
}
