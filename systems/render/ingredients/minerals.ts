/** Ingredients that are stones, crystals and drops. */
import { DodecahedronGeometry, LatheGeometry, OctahedronGeometry } from 'three';
import { faceted, pairs, polygon, profilePoints, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { gradient, QUARTER_TURN, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, GOLD, INK, STONE, WHITE } from '#render/models/palette.ts';

const TEARDROP = [0, -0.36, 0.2, -0.3, 0.29, -0.1, 0.2, 0.14, 0.07, 0.34, 0, 0.48];

export function twinkle(kit: Kit, at: Triple, size: number, colour = WHITE): void {
  kit.slab(star(size, 4, 0.28), 0, colour, { at, glow: 2 });
}

export function tideSalt(kit: Kit): void {
  pairs([0, 0.85, 0.55, 0.62, -0.5, 0.68, -0.95, 0.42, 1, 0.38, 0.15, 0.36]).forEach(([lean, height], index) => {
    const radius = 0.04 + height * 0.115;
    const crystal = faceted(new LatheGeometry(profilePoints([radius * 0.7, 0, radius, height * 0.75, 0, height]), 5));
    kit.add(crystal, gradient('#2a78e0', '#d0f4ff', 0, height), {
      at: [-lean * 0.1, -0.36, index * 0.04],
      turn: [0, 0, lean],
      gloss: 1,
      glow: 0.15,
    });
  });
  repeat(5, (pebble) => {
    kit.ball(0.12, kit.dice.vary(STONE), {
      at: [(pebble - 2) * 0.13, -0.38, 0.1 + (pebble % 2) * 0.1],
      scale: [1, 0.65, 1],
      sides: 6,
    });
  });
}

export function dragonFlint(kit: Kit): void {
  kit.group({ at: [-0.04, -0.02, 0], turn: [0, 0, -0.3] }, () => {
    const blade = faceted(new LatheGeometry(profilePoints([0, -0.44, 0.27, -0.3, 0.34, -0.04, 0.2, 0.26, 0, 0.52]), 6));
    kit.add(blade, gradient('#7a2c28', '#4a4468', -0.4, 0.1), { scale: [1, 1, 0.6], turn: [0, 0.2, 0], gloss: 1 });
    const crack = { glow: 2, steps: 8, sides: 4 };
    kit.tube(
      [
        [0.02, 0.3, 0.12],
        [-0.04, 0.12, 0.17],
        [0.07, -0.03, 0.21],
        [-0.03, -0.18, 0.19],
        [0.04, -0.31, 0.16],
      ],
      0.022,
      '#ff7a1a',
      crack,
    );
    kit.tube(
      [
        [0.07, -0.03, 0.21],
        [0.16, -0.02, 0.17],
        [0.23, -0.14, 0.13],
      ],
      0.016,
      '#ff5a1a',
      crack,
    );
    kit.tube(
      [
        [-0.04, 0.12, 0.17],
        [-0.13, 0.02, 0.16],
        [-0.21, -0.06, 0.14],
      ],
      0.016,
      '#ff5a1a',
      crack,
    );
  });
  twinkle(kit, [-0.3, 0.3, 0.1], 0.13, '#ffb030');
  twinkle(kit, [0.38, 0.05, 0.1], 0.09, '#ffb030');
}

export function cliffChalk(kit: Kit): void {
  const chalk = gradient('#b8b4c8', '#fffaf0', -0.3, 0.2);
  const block = { bevel: 0.04, warp: 0.04, cell: 0.12, mottle: 0.06 };
  kit.group({ turn: [0.1, 0.5, 0] }, () => {
    kit.box([0.36, 0.68, 0.36], chalk, { ...block, at: [-0.1, -0.06, 0] });
    kit.box([0.26, 0.42, 0.3], chalk, { ...block, at: [0.2, -0.2, 0.08] });
    kit.box([0.41, 0.08, 0.41], '#6fb048', { ...block, at: [-0.1, 0.3, 0] });
    kit.box([0.29, 0.06, 0.33], '#6fb048', { ...block, at: [0.2, 0.03, 0.08] });
  });
  kit.cylinder(0.055, 0.055, 0.42, WHITE, { at: [-0.14, -0.4, 0.34], turn: [0, 0.2, QUARTER_TURN + 0.12], sides: 12 });
  // A gull.
  for (const tip of [0.16, 0.44])
    kit.tube(
      [
        [0.3, 0.33, 0],
        [(0.3 + tip) / 2, 0.41, 0],
        [tip, 0.38, 0],
      ],
      0.018,
      WHITE,
      { glow: 0.4 },
    );
}

export function toffeeShard(kit: Kit): void {
  const shards = [
    { corners: [-0.2, -0.36, 0.14, -0.4, 0.24, 0, 0.04, 0.5, -0.22, 0.12], x: 0, z: 0, lean: 0 },
    { corners: [-0.16, -0.36, 0.16, -0.34, 0.1, 0.02, -0.1, 0.2], x: -0.24, z: 0.14, lean: 0.35 },
    { corners: [-0.16, -0.38, 0.16, -0.36, 0.12, 0.08, -0.12, -0.12], x: 0.24, z: 0.2, lean: -0.25 },
  ];
  for (const { corners, x, z, lean } of shards) {
    kit.group({ at: [x, 0, z], turn: [-0.1, -0.45, lean] }, () => {
      kit.slab(polygon(corners), 0.1, gradient('#8a3c10', '#f0a030', -0.4, 0.3), { gloss: 1.5, glow: 0.2 });
      kit.slab(polygon([-0.1, -0.26, -0.06, -0.26, 0, -0.06, -0.04, -0.08]), 0, '#ffe8b0', {
        at: [0, 0, 0.105],
        glow: 0.6,
      });
      for (const y of [-0.28, -0.12]) kit.ball(0.035, CREAM, { at: [0.07, y, 0.1], scale: [1.2, 0.9, 0.5] });
    });
  }
}

export function magpieGold(kit: Kit): void {
  const gold = gradient('#c8780e', '#ffd84a', -0.2, 0.15);
  kit.group({ at: [0.02, -0.1, -0.15], turn: [0, 0, -0.6] }, () => {
    kit.leaf(0.72, gradient('#20203a', '#2a68b8', 0.3, 0.7), { sides: 10, scale: [0.7, 1, 1], gloss: 1 });
    kit.leaf(0.3, WHITE, { at: [0, 0.2, 0.04], sides: 8, scale: [1.1, 1, 1] });
  });
  pairs([-0.08, 0.28, 0.26, 0.17, -0.32, 0.13, 0.06, 0.11]).forEach(([x, radius], nugget) => {
    kit.add(new DodecahedronGeometry(radius), gold, {
      at: [x, radius - 0.42, nugget * 0.09],
      turn: [nugget, x * 5, 0.4],
      gloss: 1.5,
      glow: 0.15,
    });
  });
  twinkle(kit, [-0.24, 0.1, 0.3], 0.13);
}

export function amberTear(kit: Kit): void {
  kit.lathe(TEARDROP, gradient('#ffb020', '#c04808', -0.3, 0.4), {
    sides: 24,
    steps: 20,
    gloss: 1.8,
    glow: 0.45,
    scale: [1.1, 1, 0.6],
  });
  // The bee that is stuck in it.
  kit.group({ at: [0.02, -0.12, 0.185], turn: [0, 0, 0.5], scale: [1, 1, 0.3] }, () => {
    kit.ball(0.06, '#5a2408', { scale: [0.85, 1.4, 1], sides: 10 });
    kit.ball(0.04, INK, { at: [0, 0.1, 0] });
    for (const lean of [-1.9, 1.9])
      kit.leaf(0.15, '#ffe8a0', { at: [0, 0.04, 0.06], turn: [0, 0, lean], sides: 6, glow: 0.5 });
  });
  kit.tube(
    [
      [-0.3, 0.42, 0],
      [0, 0.44, 0],
      [0.3, 0.52, 0],
    ],
    0.05,
    '#6a4428',
    { sides: 8 },
  );
  kit.add(new OctahedronGeometry(0.07), GOLD, { at: [0.36, -0.32, 0.1], glow: 0.3 });
}

export function dewDrop(kit: Kit): void {
  kit.leaf(1, gradient('#2f8a48', '#7cd060', 0, 1), {
    at: [-0.48, -0.36, 0.1],
    turn: [-0.9, 0, -QUARTER_TURN + 0.06],
    scale: [1.3, 1, 1],
    sides: 12,
  });
  kit.lathe(TEARDROP, gradient('#b8f4ff', '#3a9cf0', -0.35, 0.3), {
    at: [0, 0.02, 0.1],
    scale: 0.92,
    sides: 24,
    steps: 20,
    gloss: 2,
    glow: 0.35,
  });
  kit.ball(0.04, WHITE, { at: [-0.12, 0.02, 0.31], scale: [0.8, 1.8, 0.5], turn: [0, 0, -0.35], glow: 2, sides: 10 });
  twinkle(kit, [0.28, 0.28, 0.1], 0.1);
}
