/** The Puddle Regatta: the stage is a jetty, with a lighthouse, lily pads and whatever will float. */
import { MathUtils } from 'three';
import { BOATS, GROUND, LANDMARK, MIDDLE } from '#render/festivals/layout.ts';
import { polygon } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { around, blend, FLAT, HALF_TURN, noise, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, GREENS, INK, OAK, POTION_COLOURS, STONE, WHITE, WOOD } from '#render/models/palette.ts';
import { POLE_TOPS } from './platform.ts';
import type { Theme } from './theme.ts';
import { cord, pennant, roundTree } from './trimmings.ts';

const [NAVY, RED] = ['#2f62b0', '#e04038'];
const POND = { z: 0.9, halfWidth: 11.5, halfDepth: 3.6 };

/** Under 1 in the water. */
const fromMiddle = (x: number, z: number) =>
  (Math.abs((x - MIDDLE) / POND.halfWidth) ** 3 + Math.abs((z - POND.z) / POND.halfDepth) ** 3) ** (1 / 3);

function bankAndWater(x: number, z: number) {
  const out = fromMiddle(x, z) + noise(x * 0.6, 3, z * 0.6) * 0.04;
  const water = blend('#1c88c0', '#60d8e0', out ** 3 * 0.7 + noise(x * 0.8, 0, z * 4) * 0.45);
  const bank = blend('#e8d090', blend('#58a040', '#90c050', 0.5 + noise(x * 0.5, 0, z * 0.5)), (out - 1.06) * 12);
  return blend(water, bank, MathUtils.smoothstep(out, 0.98, 1.02));
}

function lighthouse(kit: Kit): void {
  kit.group({ at: LANDMARK }, () => {
    repeat(9, (_, angle) => kit.ball(0.45, kit.dice.vary(STONE), { at: around(angle, 1), warp: 0.1, sides: 8 }));
    repeat(5, (band) =>
      kit.cylinder(0.85 - (band + 1) * 0.06, 0.85 - band * 0.06, 0.7, band % 2 ? WHITE : RED, {
        at: [0, 0.35 + band * 0.7, 0],
        sides: 20,
      }),
    );
    for (const y of [1.75, 3.1]) kit.disc(0.13, NAVY, { at: [0, y, 0.87 - y * 0.085] });
    kit.cylinder(0.85, 0.6, 0.18, NAVY, { at: [0, 3.55, 0], sides: 20 });
    kit.ring(0.8, 0.025, WHITE, { at: [0, 3.92, 0], turn: FLAT });
    repeat(12, (_, angle) => kit.cylinder(0.018, 0.018, 0.3, WHITE, { at: around(angle, 0.8, 3.78), sides: 4 }));
    kit.cylinder(0.38, 0.38, 0.55, '#ffe890', { at: [0, 3.9, 0], glow: 1.3 });
    kit.cylinder(0, 0.6, 0.5, RED, { at: [0, 4.42, 0], sides: 14 });
    kit.ball(0.09, BRASS, { at: [0, 4.72, 0], gloss: 1 });
  });
}

function waterside(kit: Kit): void {
  repeat(70, (index) => {
    const [x, z] = [MIDDLE + kit.dice.jitter(12), POND.z + kit.dice.jitter(3.6)];
    const out = fromMiddle(x, z);
    if (Math.abs(x - MIDDLE) < 6.6 || out > 1.15) return;
    kit.group({ at: [x, GROUND + 0.02, z] }, () => {
      if (out < 0.9) {
        kit.disc(kit.dice.between(0.2, 0.36), kit.dice.vary(GREENS[1]), { turn: FLAT, shadowless: true });
        if (index % 2) repeat(7, (_, angle) => kit.leaf(0.24, '#ffb0d0', { turn: [0.8, angle, 0], glow: 0.3 }));
        return;
      }
      repeat(6, (_, angle) => kit.leaf(1.1, kit.dice.vary(GREENS[0]), { turn: [0.25, angle, 0], scale: [0.25, 1, 1] }));
      kit.cylinder(0.045, 0.045, 0.25, OAK, { at: [0, 1.1, 0] });
      kit.cylinder(0.012, 0.012, 1, GREENS[2], { at: [0, 0.5, 0], sides: 4 });
    });
  });
}

function sail(kit: Kit, colour: string): void {
  kit.cylinder(0.02, 0.025, 1, OAK, { at: [0, 0.6, 0], sides: 5 });
  kit.slab(polygon([0.03, 0, 0.5, 0, 0.03, 0.7]), 0.01, CREAM, { at: [0, 0.36, 0], glow: 0.35 });
  kit.slab(polygon([-0.36, 0, -0.03, 0, -0.03, 0.55]), 0.01, colour, { at: [0, 0.36, 0], glow: 0.35 });
  kit.slab(polygon([0, 0, 0.2, 0.06, 0, 0.12]), 0.01, colour, { at: [0, 1, 0], glow: 0.4 });
}

function tub(kit: Kit, hull: string, colour: string, length: number): void {
  const scale = [length, 1, 1] as const;
  kit.lathe([0, -0.05, 0.26, 0, 0.34, 0.26, 0.29, 0.26, 0, 0.14], hull, { sharp: true, sides: 12, scale });
  kit.ring(0.33, 0.035, colour, { at: [0, 0.26, 0], turn: FLAT, sides: 12, scale });
  kit.ring(0.4, 0.025, WHITE, { at: [0, 0.01, 0], turn: FLAT, sides: 12, scale, glow: 0.5 });
  sail(kit, colour);
}

function duck(kit: Kit): void {
  kit.ball(0.2, '#ffe060', { at: [0, 0.08, 0], scale: [1.35, 0.8, 1] });
  kit.ball(0.13, '#ffe060', { at: [0.18, 0.3, 0] });
  kit.ball(0.06, '#ff8020', { at: [0.32, 0.28, 0], scale: [1.4, 0.5, 1] });
  kit.ball(0.022, INK, { at: [0.22, 0.34, 0.11] });
}

const MOORINGS = [
  [-6.8, 0.4],
  [7.5, 0.6],
  [-8.6, -0.9],
  [9.2, -0.6],
] as const;

const FLEET: readonly Builder[] = [
  (kit) => tub(kit, WOOD, RED, 1.6),
  (kit) => {
    tub(kit, WHITE, NAVY, 1.1);
    kit.ring(0.1, 0.03, WHITE, { at: [-0.42, 0.16, 0], turn: [0, 0, HALF_TURN] });
  },
  duck,
  (kit) => tub(kit, '#f0902e', GREENS[0], 1.2),
  duck,
  (kit) => tub(kit, '#9858e0', '#ffe450', 1.7),
];

export const REGATTA: Theme = {
  ground: bankAndWater,
  cloth: [NAVY, WHITE],
  leaves: GREENS,
  roofs: null,
  keyLight: { colour: '#fff0c8', power: 1.5 },
  footlights: 0.35,

  dress(kit) {
    lighthouse(kit);
    waterside(kit);
    MOORINGS.forEach(([x, z], boat) =>
      kit.group({ at: [x, GROUND, z], turn: [0, x * 0.04, 0], scale: 1.35 }, () => FLEET[[0, 3, 5, 1][boat]](kit)),
    );
    const ties = [
      POLE_TOPS[0],
      POLE_TOPS[1],
      [LANDMARK[0], 3.3, LANDMARK[2] + 0.8] as const,
      POLE_TOPS[2],
      POLE_TOPS[3],
    ];
    ties
      .slice(1)
      .forEach((to, span) =>
        cord(kit, { from: ties[span], to, sag: 0.35, gap: 0.42 }, (at, index) =>
          pennant(kit, at, POTION_COLOURS[(index * 3) % POTION_COLOURS.length]),
        ),
      );
    for (const side of SIDES) roundTree(kit, [MIDDLE + side * 13.2, GROUND, -2], 1.3, GREENS);
    for (const [x, , z] of POLE_TOPS.slice(1, 3)) {
      repeat(8, (_, angle) =>
        kit.ring(0.27, 0.08, Math.round(angle / (HALF_TURN / 4)) % 2 ? WHITE : RED, {
          at: [x, 2.5, z + 0.15],
          turn: [0, 0, angle],
          arc: HALF_TURN / 4,
          sides: 3,
        }),
      );
    }
  },

  movers: (kit) => repeat(BOATS, (boat) => kit.joint(`herb${boat}`, {}, () => FLEET[boat % FLEET.length](kit))),
};
