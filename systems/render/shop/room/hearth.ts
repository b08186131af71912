/** The fireplace, its chimney and what stands on the mantel. */
import { FURNITURE } from '#components/core/layout.ts';
import { miniature } from '#render/hearth/miniature.ts';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, STONE } from '#render/models/palette.ts';
import { BACK_WALL, MINIATURE } from '#render/places.ts';
import { beam, candle } from './clutter.ts';

export function hearth(kit: Kit): void {
  masonry(kit);
  fire(kit);
  beam(kit, [2.8, 0.2, 1.1], [0, 2.05, 0.52]);
  candle(kit, [-1.15, 2.15, 0.85], 0.32, 0);
  candle(kit, [-0.93, 2.15, 0.92], 0.18, 1.7);
  candle(kit, [1.15, 2.15, 0.85], 0.26, 1.7);
  kit.group({ at: [MINIATURE[0] - FURNITURE.hearth.x, MINIATURE[1], MINIATURE[2] - BACK_WALL] }, () => miniature(kit));
  kit.group({ at: [0, 3.12, 0.64] }, () => moonPlaque(kit));
}

function masonry(kit: Kit): void {
  const { dice } = kit;
  const stone = (size: Triple, at: Triple) =>
    kit.box(size, dice.vary(STONE, 0.06), { at, bevel: 0.07, warp: 0.025, mottle: 0.15 });
  kit.box([2, 1.8, 0.1], '#2a1816', { at: [0, 0.9, 0.12], cell: 0.2 });
  repeat(5, (row) => {
    stone([0.54, 0.16, 1.4], [-1.1 + row * 0.55, 0.08, 0.7]);
    repeat(4, (column) => {
      kit.box([0.36, 0.22, 0.06], dice.vary('#5a2e22'), {
        at: [-0.62 + column * 0.38 + (row % 2) * 0.12, 0.3 + row * 0.25, 0.19],
      });
    });
  });
  for (const side of SIDES) {
    repeat(3, (row) => {
      stone([row % 2 ? 0.48 : 0.56, 0.29, 0.9], [side * 0.97, 0.31 + row * 0.3, 0.45]);
      stone([0.34 + row * 0.2, 0.29, 0.8], [side * (1.06 - row * 0.1), 1.21 + row * 0.3, 0.42]);
    });
  }
  repeat(7, (index) => {
    const angle = ((index + 0.5) / 7) * HALF_TURN;
    kit.box([index === 3 ? 0.5 : 0.38, 0.33, 0.5], dice.vary('#8a7c74', 0.05), {
      at: [Math.cos(angle) * 0.86, 0.88 + Math.sin(angle) * 0.82, 0.7],
      turn: [0, 0, angle],
      bevel: 0.06,
      warp: 0.02,
    });
  });
  repeat(7, (row) => {
    const count = row % 2 ? 3 : 4;
    const width = (2.1 - Math.min(row, 4) * 0.16) / count;
    repeat(count, (column) => {
      const depth = 0.62 - row * 0.025 + dice.between(0, 0.05);
      stone([width - 0.015, 0.3, depth], [(column + 0.5 - count / 2) * width, 2.3 + row * 0.31, 0.28]);
    });
  });
}

function fire(kit: Kit): void {
  [1.5, 0.4, 2.5].forEach((yaw, log) => {
    kit.cylinder(0.09, 0.1, 0.85, '#3a2016', {
      at: [[-0.15, 0.15, 0][log], 0.26 + log * 0.05, 0.65],
      turn: [QUARTER_TURN, yaw, 0],
    });
  });
  const ember = gradient('#ff7a1a', '#3a100c', -0.02, 0.07);
  repeat(16, () =>
    kit.ball(0.07, ember, { at: [kit.dice.jitter(0.45), 0.19, kit.dice.between(0.5, 1)], glow: 1.6, sides: 5 }),
  );
  repeat(7, (index) =>
    kit.flame([(index - 3) * 0.13, 0.28, 0.65 + (index % 2) * 0.14], 1.05 - Math.abs(index - 3) * 0.17, false),
  );
  kit.halo([0, 0.6, 1.05], '#ff6a1c', 1.9, 0.5);
  kit.lamp([0, 0.7, 1], 'fire', 7, 1.3, 0.2);
}

function moonPlaque(kit: Kit): void {
  const [night, moonlight] = ['#2c3566', '#ffd98a'];
  kit.cylinder(0.33, 0.33, 0.08, night, { turn: FLAT, sides: 24 });
  kit.ring(0.34, 0.04, BRASS, { at: [0, 0, 0.04], gloss: 1 });
  kit.disc(0.2, moonlight, { at: [-0.03, 0, 0.05], glow: 0.6 });
  kit.disc(0.17, night, { at: [0.06, 0.04, 0.06] });
  kit.slab(star(0.07), 0.01, moonlight, { at: [0.1, 0.05, 0.07], glow: 0.7 });
}
