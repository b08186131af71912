/** The charms of the Embers build. */
import { Vector3 } from 'three';
import { curve } from '#render/ingredients/parts.ts';
import { pairs, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FULL_TURN, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { heart } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, PALE_WOOD } from '#render/models/palette.ts';
import { band, blob, cutout, gem, METAL, rod, rounded, taper, tongue } from '#render/models/strokes.ts';

export function emberKnot(kit: Kit): void {
  const trefoil = curve(25, (along) => {
    // The ends overlap, which hides the join.
    const angle = along * FULL_TURN * 1.03;
    const x = Math.sin(angle) + 2 * Math.sin(2 * angle);
    return [x * 0.14, (2 * Math.cos(2 * angle) - Math.cos(angle)) * 0.14, Math.sin(3 * angle) * 0.1];
  });
  const heat = ({ x, y }: Vector3) => blend('#ffc030', '#d82810', Math.hypot(x, y) * 3 - 0.2);
  kit.tube(trefoil, 0.075, heat, { sides: 8, steps: 66, glow: 0.45, gloss: 0.6 });
  kit.ball(0.07, '#fff0a0', { glow: 2 });
  for (const side of SIDES) tongue(kit, [side * 0.28, 0.14, 0], 0.26, -side * 0.3);
}

export function salamanderTail(kit: Kit): void {
  const path = [-0.3, -0.3, 0, -0.38, 0.27, -0.22, 0.26, 0.03, 0.04, 0.12, -0.06, 0.24];
  rod(kit, path, taper(0.16, 0.035), gradient('#d83018', '#ff8828', -0.45, 0.1), { sides: 10, gloss: 0.9 });
  blob(kit, [-0.3, -0.3, 0], [0.1, 0.175, 0.175], BRASS, { ...METAL, turn: [0, 0, -0.35] });
  kit.ring(0.06, 0.02, BRASS, { ...METAL, at: [-0.43, -0.25, 0] });
  pairs([-0.12, -0.33, 0.05, -0.37, 0.2, -0.28, 0.29, -0.13, 0.24, 0.03]).forEach(([x, y], spot) => {
    const size = 0.06 - spot * 0.007;
    blob(kit, [x, y, 0.125 - spot * 0.014], [size, size, 0.025], '#ffe048', { glow: 0.5 });
  });
  for (const [x, y, lean] of [
    [0.14, -0.47, 3.7],
    [0.33, -0.33, 4.2],
    [0.4, -0.12, 4.7],
    [0.33, 0.09, 5.4],
  ])
    kit.cylinder(0, 0.055, 0.13, '#ffb030', { at: [x, y, 0], turn: [0, 0, lean] });
  tongue(kit, [-0.06, 0.17, 0.02], 0.42, 0.15);
}

export function tinderbox(kit: Kit): void {
  kit.group({ turn: [0.3, -0.35, 0] }, () => {
    kit.box([0.74, 0.28, 0.42], '#c83828', { at: [0, -0.26, 0], gloss: 0.7 });
    kit.box([0.78, 0.05, 0.46], BRASS, { ...METAL, at: [0, -0.13, 0] });
    kit.box([0.66, 0.03, 0.34], '#3a1810', { at: [0, -0.11, 0] });
    kit.box([0.76, 0.42, 0.05], BRASS, { ...METAL, at: [0, 0.07, -0.27], turn: [-0.3, 0, 0] });
    kit.box([0.62, 0.3, 0.02], '#7a2018', { at: [0, 0.08, -0.24], turn: [-0.3, 0, 0] });
    kit.slab(star(0.1, 4, 0.4), 0.02, GOLD, { at: [0, -0.28, 0.21], glow: 0.5 });
    for (const [x, lean] of pairs([-0.14, 0.6, -0.06, 0.3])) {
      kit.group({ at: [x, -0.12, 0.05], turn: [0, 0, lean] }, () => {
        rod(kit, [0, 0, 0, 0.36], 0.025, CREAM);
        blob(kit, [0, 0.38, 0], [0.048, 0.065, 0.048], '#f03838');
      });
    }
    tongue(kit, [0.15, -0.12, 0.05], 0.62);
  });
}

export function phoenixQuill(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.6] }, () => {
    repeat(6, (row) => {
      const paint = gradient(blend('#ffd040', '#ff6a18', row / 5), blend('#ff6a18', '#e01848', row / 5), 0, 0.3);
      for (const side of SIDES) {
        const place = { at: [0, row * 0.095 - 0.2, -row * 0.006], turn: [0, 0, side * (0.85 - row * 0.11)] } as const;
        kit.leaf(0.3 + Math.min(row, 2) * 0.04, paint, { ...place, sides: 6, glow: 0.5 });
      }
    });
    tongue(kit, [0, 0.3, 0], 0.42);
    rod(kit, [0, -0.36, 0, 0.36], taper(0.03, 0.012), CREAM, { at: [0, 0, 0.03], glow: 0.3 });
    cutout(kit, [0, -0.64, 0.07, -0.45, 0.04, -0.33, -0.04, -0.33, -0.07, -0.45], 0.03, GOLD, {
      ...METAL,
      at: [0, 0, 0.03],
    });
    rod(kit, [0, -0.62, 0, -0.45], 0.009, INK, { at: [0, 0, 0.062] });
  });
}

export function bellows(kit: Kit): void {
  const board = rounded([0, -0.26, 0.12, -0.17, 0.26, 0.1, 0.17, 0.3, 0, 0.35, -0.17, 0.3, -0.26, 0.1, -0.12, -0.17]);
  kit.group({ turn: [0, 0, -0.75] }, () => {
    kit.group({ turn: [0, -0.55, 0] }, () => {
      repeat(5, (fold) => {
        const isBoard = fold % 4 === 0;
        kit.group({ at: [0, -0.26, 0], turn: [(fold - 2) * 0.17, 0, 0] }, () => {
          cutout(kit, board, 0.03, isBoard ? PALE_WOOD : '#b82838', {
            at: [0, 0.26, 0],
            scale: isBoard ? 1 : [0.94, 0.96, 1],
          });
          if (isBoard) blob(kit, [0, 0.72, 0], [0.06, 0.16, 0.03], PALE_WOOD);
          if (fold < 4) return;
          kit.add(puffed(heart(0.1), 0.02), '#e03828', { at: [0, 0.35, 0.035] });
          repeat(9, (_, angle) =>
            kit.ball(0.022, GOLD, { at: [Math.sin(angle) * 0.19, 0.36 + Math.cos(angle) * 0.19, 0.03] }),
          );
        });
      });
    });
    kit.lathe([0.025, -0.52, 0.05, -0.34, 0.09, -0.3, 0.09, -0.22], BRASS, { ...METAL, sharp: true });
    tongue(kit, [0, -0.52, 0], 0.24, HALF_TURN);
  });
}

export function cinderCrown(kit: Kit): void {
  kit.group({ turn: [0.15, 0, 0.1] }, () => {
    const iron = gradient('#ff6a18', '#58405a', -0.36, -0.1);
    kit.lathe([0.36, -0.34, 0.38, -0.22, 0.41, -0.08, 0.36, -0.08, 0, -0.2], iron, {
      sharp: true,
      gloss: 0.8,
      glow: 0.25,
    });
    band(kit, 0.37, -0.34, 0.04, GOLD);
    repeat(7, (_, angle) => {
      kit.group({ at: around(angle, 0.4, 0.04), turn: [0.2, angle, 0] }, () => {
        kit.cylinder(0.01, 0.16, 0.3, gradient('#58405a', '#ff8020', -0.1, 0.15), {
          scale: [1, 1, 0.3],
          sides: 4,
          glow: 0.3,
        });
      });
      gem(kit, around(angle, 0.39, -0.2), 0.065, '#ffb020', { glow: 1.2 });
      tongue(kit, around(angle, 0.43, 0.14), 0.26);
    });
    tongue(kit, [0, -0.16, 0], 0.78);
  });
}

export function magmaHeart(kit: Kit): void {
  kit.add(puffed(heart(0.38), 0.12), gradient('#ff4a10', '#ffc030', -0.4, 0.3), { glow: 1.3 });
  const crust = [
    [-0.04, 0.13, -0.17, 0.29, -0.3, 0.26, -0.36, 0.12, -0.2, 0.04],
    [0.06, 0.17, 0.18, 0.29, 0.31, 0.25, 0.36, 0.12, 0.2, 0.12],
    [-0.34, 0.02, -0.2, -0.04, -0.13, -0.24, -0.25, -0.14],
    [-0.11, -0.01, 0.02, 0.08, 0.14, 0.03, 0.06, -0.12, -0.07, -0.15],
    [0.22, 0.03, 0.35, 0.03, 0.25, -0.15, 0.14, -0.14],
    [-0.06, -0.24, 0.07, -0.21, 0.15, -0.24, 0, -0.37],
  ];
  for (const plate of crust) cutout(kit, plate, 0.03, '#4a2a38', { at: [0, 0, 0.125], gloss: 0.5, mottle: 0.3 });
  tongue(kit, [0, 0.2, -0.02], 0.36);
}
