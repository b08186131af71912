/** What hangs on the cellar's walls and stands on them. Each faces the viewer, with its foot at the origin. */
import { BoxGeometry, type Vector3 } from 'three';
import { polygon, star } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { blend, FLAT, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CANDLELIGHT, CREAM, GOLD, IRON, OAK, WOOD } from '#render/models/palette.ts';

const PLAIN = { cell: 3 } as const;

export function torch(kit: Kit): void {
  kit.cylinder(0.06, 0.035, 0.5, OAK, { at: [0, 1.15, 0.18], turn: [0.35, 0, 0], sides: 6 });
  kit.cylinder(0.14, 0.07, 0.16, IRON, { at: [0, 1.42, 0.28], sides: 8, gloss: 0.5 });
  kit.disc(0.13, IRON, { at: [0, 1.05, 0.09], sides: 8 });
  kit.flame([0, 1.46, 0.3], 0.6, false);
  kit.halo([0, 1.65, 0.35], '#ff8a2c', 1.15, 0.6);
  kit.lamp([0, 1.7, 0.8], '#ffb058', 3.2, 1.9);
}

export function post(kit: Kit): void {
  kit.add(new BoxGeometry(0.3, 2.3, 0.24, 1, 2), kit.dice.vary('#8a4830'), { at: [0, 1.15, 0.1] });
  kit.add(new BoxGeometry(0.44, 0.2, 0.34), kit.dice.vary(WOOD), { at: [0, 2.28, 0.1] });
}

export const banner =
  (cloth: string): Builder =>
  (kit) => {
    kit.slab(polygon([-0.34, 2.05, -0.34, 0.85, 0, 0.55, 0.34, 0.85, 0.34, 2.05]), 0, cloth, { at: [0, 0, 0.11] });
    kit.slab(star(0.2, 4), 0, GOLD, { at: [0, 1.4, 0.13], glow: 0.4 });
    kit.cylinder(0.035, 0.035, 0.86, BRASS, { at: [0, 2.05, 0.14], turn: [0, 0, Math.PI / 2], sides: 6 });
  };

export function candles(kit: Kit): void {
  repeat(3, (candle) => {
    const height = 0.34 - candle * 0.08;
    kit.group({ at: [(candle - 1) * 0.17, 0, (candle % 2) * 0.15] }, () => {
      kit.cylinder(0.06, 0.07, height, CREAM, { at: [0, height / 2, 0], glow: 0.5, sides: 6 });
      kit.flame([0, height, 0], 0.2, false);
    });
  });
  kit.halo([0, 0.4, 0], CANDLELIGHT, 0.75, 0.5);
  kit.lamp([0, 0.8, 0], '#ffb868', 2.1, 1.9);
}

export function brazier(kit: Kit): void {
  kit.lathe([0.22, 0, 0.1, 0.12, 0.3, 0.3, 0.34, 0.42, 0, 0.36], IRON, { sides: 8, sharp: true, gloss: 0.5 });
  for (const side of [-1, 0, 1]) kit.flame([side * 0.13, 0.36, 0], side ? 0.45 : 0.7, false);
  kit.halo([0, 0.6, 0], '#ff6a1c', 1.1, 0.55);
  kit.lamp([0, 1.1, 0], '#ff8a3c', 3, 2.1);
}

export function keg(kit: Kit): void {
  const finish = { sides: 10, sharp: true };
  kit.lathe([0.26, 0, 0.33, 0.2, 0.33, 0.42, 0.26, 0.62, 0.22, 0.62], kit.dice.vary(WOOD), finish);
  kit.disc(0.24, '#c08a50', { at: [0, 0.6, 0], turn: FLAT, sides: 10 });
  for (const y of [0.14, 0.44]) kit.lathe([0.33, y, 0.335, y + 0.05], IRON, finish);
}

export function smallCrate(kit: Kit): void {
  kit.group({ turn: [0, kit.dice.jitter(0.5), 0] }, () => {
    kit.box([0.56, 0.44, 0.56], kit.dice.vary('#b07c48'), { ...PLAIN, at: [0, 0.22, 0], bevel: 0.04 });
    for (const side of SIDES) kit.add(new BoxGeometry(0.08, 0.48, 0.6), OAK, { at: [side * 0.2, 0.23, 0] });
  });
}

export function pumpkins(kit: Kit): void {
  for (const [x, size] of [
    [-0.14, 0.26],
    [0.26, 0.16],
  ]) {
    const ribs = ({ x: across, z }: Vector3) => blend('#c8501c', '#ff9430', Math.cos(Math.atan2(across, z) * 6) + 0.5);
    kit.lathe([0.7, 0, 1.1, 0.6, 0.75, 1.3, 0, 1.25], ribs, { at: [x, 0, 0], scale: size, sides: 12, sharp: true });
    kit.cylinder(0.025, 0.04, 0.12, '#4f8a3c', { at: [x, size * 1.45, 0], sides: 5 });
  }
}

export function pebbles(kit: Kit): void {
  repeat(3, () => {
    const at = [kit.dice.jitter(0.3), 0.01, kit.dice.jitter(0.3)] as const;
    kit.lathe([1.2, 0, 0.7, 0.5, 0, 0.6], kit.dice.vary('#a08898'), {
      at,
      scale: kit.dice.between(0.06, 0.12),
      sides: 5,
      sharp: true,
    });
  });
}

export function straw(kit: Kit): void {
  repeat(9, (blade) => {
    const at = [kit.dice.jitter(0.3), 0.02 + blade * 0.001, kit.dice.jitter(0.3)] as const;
    kit.patch(0.035, 0.36, kit.dice.vary('#e8c060'), { at, turn: [FLAT[0], kit.dice.jitter(3), 0] });
  });
}
