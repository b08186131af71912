/** Ingredients that are leaves, roots and flowers. Each model is about a metre across, centred on its origin. */
import { TorusGeometry } from 'three';
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, GOLD, STONE, TWINE, WHITE, WINE } from '#render/models/palette.ts';

export function bow(kit: Kit, [x, y, z]: Triple, colour: string): void {
  kit.ball(0.045, colour, { at: [x, y, z] });
  for (const side of SIDES) kit.ring(0.06, 0.022, colour, { at: [x + side * 0.09, y, z], scale: [1.2, 0.7, 1] });
}

export function wormwood(kit: Kit): void {
  [-0.5, -0.05, 0.42].forEach((lean, sprig) => {
    const height = sprig === 1 ? 0.6 : 0.48;
    kit.group({ at: [0, -0.25, (sprig % 2) * 0.06], turn: [0, 0, lean] }, () => {
      kit.tube(
        [
          [0, -0.24, 0],
          [0, height, 0],
        ],
        0.016,
        '#6a8a40',
      );
      repeat(7, (leaf) => {
        const splay = leaf % 2 ? 0.85 : -0.85;
        kit.leaf(0.27 - leaf * 0.012, kit.dice.vary(kit.dice.pick(['#7cc060', '#4fa060', '#a8d088'])), {
          at: [0, 0.14 + (leaf * height) / 8, leaf * 0.006],
          turn: [-0.1, 0, leaf === 6 ? 0 : splay],
          scale: [1.15, 1, 1.6],
          sides: 6,
        });
      });
      for (const bud of [-1, 0, 1])
        kit.ball(0.03, '#ffe070', { at: [bud * 0.06, height + 0.1 - Math.abs(bud) * 0.05, 0.08] });
    });
  });
  bow(kit, [0, -0.25, 0.1], '#d8485a');
}

/** Wiry sprigs with small leaves and lilac flowers, growing from the origin. */
export function thymeSprigs(kit: Kit): void {
  [-0.75, -0.38, 0, 0.36, 0.72].forEach((lean, sprig) => {
    const height = 0.62 - Math.abs(lean) * 0.16;
    kit.group({ turn: [sprig % 2 ? 0.3 : -0.1, 0, lean] }, () => {
      kit.tube(
        [
          [0, 0, 0],
          [0, height, 0],
        ],
        0.012,
        '#7a6a40',
        { steps: 1, sides: 4 },
      );
      repeat(8, (leaf) => {
        const at: Triple = [0, 0.14 + (Math.floor(leaf / 2) * (height - 0.16)) / 4, 0.01];
        kit.leaf(0.16, kit.dice.vary('#62b04a', 0.07), { at, turn: [0, 0, leaf % 2 ? 1 : -1], scale: [1.4, 1, 2] });
      });
      repeat(4, (bud, angle) =>
        kit.ball(0.04, bud % 2 ? '#d8a8f8' : '#b078e8', { at: around(angle, 0.035, height + bud * 0.015), glow: 0.15 }),
      );
    });
  });
}

export function gardenThyme(kit: Kit): void {
  kit.group({ at: [0, -0.18, 0] }, () => thymeSprigs(kit));
  kit.lathe([0, -0.48, 0.17, -0.48, 0.23, -0.22, 0.27, -0.21, 0.27, -0.12, 0.22, -0.12], '#cf6f44', {
    sharp: true,
    sides: 20,
  });
  kit.disc(0.24, '#40281c', { at: [0, -0.14, 0], turn: FLAT });
}

export function smokedKelp(kit: Kit): void {
  ['#2f9048', '#86a028', '#1f8468'].forEach((colour, frond) => {
    const spine = [0, 1, 2, 3, 4, 5].map(
      (step): Triple => [Math.sin(step * 1.7 + frond) * 0.012 * step, step * 0.17, Math.cos(step * 2.2) * 0.09],
    );
    const blade = (along: number) => 0.02 + Math.sin(along * HALF_TURN) ** 0.7 * (0.125 + 0.025 * Math.sin(along * 34));
    kit.group({ at: [0, -0.42, frond === 1 ? 0.08 : 0], turn: [0, 0, (frond - 1) * 0.48], scale: [1, 1, 0.35] }, () => {
      kit.tube(spine, blade, gradient('#3a2c1c', colour, -0.1, 0.4), { sides: 10, steps: 40, gloss: 0.3 });
      kit.tube(spine, 0.012, '#c8c060', { at: [0, 0, 0.13], steps: 20 });
    });
  });
  for (const x of [-0.15, 0.14, 0.22])
    kit.ball(0.05, '#c89a30', { at: [x, -0.2 - Math.abs(x) * 0.4, 0.14], gloss: 1.2, sides: 10 });
  bow(kit, [0, -0.33, 0.14], TWINE);
}

export function fireGinger(kit: Kit): void {
  const knob = (points: Triple[], radius: number) => {
    const ribbed = (along: number) => radius * (1 + 0.1 * Math.sin(along * 20));
    const tip = points[points.length - 1];
    kit.tube(points, ribbed, gradient('#c8843c', '#f0c078', -0.4, 0.1), { sides: 12, steps: 20, mottle: 0.12 });
    kit.ball(radius * 1.08, '#f0a060', { at: tip, sides: 12 });
    return tip;
  };
  knob(
    [
      [0.28, -0.3, 0],
      [0, -0.32, 0.03],
      [-0.3, -0.26, 0],
    ],
    0.135,
  );
  kit.ball(0.145, '#ffdc60', { at: [0.29, -0.3, 0.01], glow: 0.2 });
  const tips = [
    knob(
      [
        [-0.12, -0.28, 0],
        [-0.22, -0.1, 0],
        [-0.27, 0.02, 0],
      ],
      0.09,
    ),
    knob(
      [
        [0, -0.28, 0],
        [0.03, -0.06, 0],
        [0, 0.1, 0],
      ],
      0.11,
    ),
    knob(
      [
        [0.1, -0.25, 0],
        [0.24, -0.1, 0],
        [0.29, -0.02, 0],
      ],
      0.08,
    ),
  ];
  tips.forEach((at, tip) => {
    kit.group({ at, scale: tip === 1 ? 1.15 : 0.8 }, () => {
      const flame = [0, 0.04, 0.1, 0.12, 0.07, 0.24, 0, 0.4];
      kit.lathe(flame, gradient('#ff8a1e', '#ee2a1e', 0.1, 0.35), { glow: 1.1, turn: [0, 0, -0.12] });
      kit.lathe(flame, '#ffe060', { glow: 1.6, at: [0, 0.04, 0.07], scale: 0.55 });
    });
  });
}

export function velvetMoss(kit: Kit): void {
  const { dice } = kit;
  kit.ball(0.42, STONE, { at: [0, -0.2, 0], scale: [1.08, 0.55, 0.85], warp: 0.04, sides: 9 });
  repeat(46, (tuft) => {
    const radius = 0.058 * Math.sqrt(tuft);
    const green = dice.vary(dice.pick(['#3f9a44', '#6fbf48', '#2f8450']));
    kit.ball(dice.between(0.075, 0.11), green, {
      at: around(tuft * GOLDEN_ANGLE, radius, 0.1 - radius * radius * 1.4),
      sides: 9,
    });
  });
  for (const [x, top] of pairs([-0.24, 0.3, -0.08, 0.44, 0.1, 0.36, 0.26, 0.27])) {
    kit.tube(
      [
        [x * 0.7, 0, 0],
        [x * 0.8, top * 0.7, 0],
        [x, top, 0.02],
      ],
      0.01,
      '#c8c060',
    );
    kit.ball(0.04, '#f06a8a', { at: [x, top, 0.02], scale: [1, 1.3, 1], glow: 0.2, sides: 10 });
  }
}

export function crownRoot(kit: Kit): void {
  kit.lathe(
    [0, -0.52, 0.04, -0.38, 0.2, -0.24, 0.32, -0.04, 0.26, 0.14, 0, 0.22],
    gradient(CREAM, '#a0388a', -0.3, 0.02),
    { sides: 24, steps: 20, gloss: 0.4 },
  );
  for (const side of SIDES)
    kit.tube(
      [
        [side * 0.1, -0.3, 0.05],
        [side * 0.2, -0.38, 0.05],
        [side * 0.22, -0.48, 0.05],
      ],
      (along) => 0.025 - along * 0.018,
      CREAM,
    );
  for (const lean of [-0.45, 0, 0.45])
    kit.leaf(0.44, kit.dice.vary('#58a844'), { at: [0, 0.18, -0.05], turn: [0, 0, lean], sides: 6 });
  kit.group({ at: [0, 0.18, 0], turn: [0.1, 0, -0.12] }, () => {
    const gold = { gloss: 1.2, glow: 0.15 };
    kit.cylinder(0.23, 0.21, 0.1, GOLD, { ...gold, sides: 18 });
    repeat(7, (_, angle) => {
      kit.cylinder(0, 0.075, 0.16, GOLD, {
        ...gold,
        at: around(angle, 0.205, 0.12),
        turn: [0.2, angle, 0],
        scale: [1.2, 1, 0.4],
      });
      kit.ball(0.024, WHITE, { at: around(angle, 0.225, 0.2) });
    });
    kit.ball(0.04, '#e0284a', { at: [0, 0, 0.225], gloss: 1.5, sides: 10 });
  });
}

export function twinBell(kit: Kit): void {
  const stem = '#58a044';
  kit.leaf(0.5, stem, { at: [0, -0.48, -0.05], turn: [0, 0, 0.6], sides: 6 });
  kit.leaf(0.42, '#7cc060', { at: [0, -0.48, -0.05], turn: [0, 0, -0.65], sides: 6 });
  for (const side of SIDES) {
    const top = 0.32 + side * 0.07;
    kit.tube(
      [
        [0, -0.48, 0],
        [0, 0.1, 0],
        [side * 0.1, top + 0.09, 0],
        [side * 0.24, top, 0.03],
      ],
      0.018,
      stem,
    );
    kit.group({ at: [side * 0.24, top, 0.03], turn: [-0.35, 0, side * 0.2] }, () => {
      kit.lathe(
        [0, -0.25, 0.18, -0.33, 0.135, -0.24, 0.12, -0.08, 0, 0],
        gradient('#b8c8ff', '#5a58e0', -0.34, -0.05),
        { gloss: 0.5, steps: 14 },
      );
      repeat(6, (_, angle) =>
        kit.ball(0.055, '#c8d4ff', { at: around(angle, 0.155, -0.33), scale: [1, 0.6, 1], sides: 8 }),
      );
      kit.ball(0.05, GOLD, { at: [0, -0.4, 0], glow: 0.4, sides: 10 });
    });
  }
}

/** Stands in for any ingredient that has no model of its own. */
export function pouch(kit: Kit): void {
  kit.lathe([0, -0.42, 0.3, -0.38, 0.38, -0.15, 0.25, 0.1, 0.12, 0.2, 0.22, 0.36, 0, 0.3], WINE, {
    sides: 22,
    steps: 22,
    warp: 0.03,
    mottle: 0.12,
  });
  kit.add(new TorusGeometry(0.135, 0.03, 6, 16), GOLD, { at: [0, 0.19, 0], turn: FLAT });
  bow(kit, [0, 0.18, 0.18], GOLD);
}
