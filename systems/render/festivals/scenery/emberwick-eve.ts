/** Emberwick Eve: snow, the town's great cauldron, and the beacon that holds the village flame. */
import { BEACON, GROUND, LANDMARK, MIDDLE } from '#render/festivals/layout.ts';
import { polygon, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FLAT, noise, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { teardrop } from '#render/models/outlines.ts';
import { BRASS, GOLD, INK, IRON, OAK, POTION_COLOURS, STONE, WINE } from '#render/models/palette.ts';
import { POLE_TOPS } from './platform.ts';
import type { Theme } from './theme.ts';
import { cord, fairyLight, snowyFir } from './trimmings.ts';

const SNOW = '#e8ecff';
const MIDNIGHT = '#403090';

function beacon(kit: Kit): void {
  const top = BEACON[1] - GROUND;
  kit.group({ at: LANDMARK }, () => {
    repeat(8, (course) =>
      repeat(11, (_, angle) => {
        const turned = angle + course * 0.29;
        kit.box([0.56, 0.38, 0.35], kit.dice.vary(STONE, 0.05), {
          at: around(turned, 0.95 - course * 0.035, 0.2 + course * 0.39),
          turn: [0, turned, 0],
          bevel: 0.07,
          cell: 0.6,
        });
      }),
    );
    kit.cylinder(1.1, 0.85, 0.22, SNOW, { at: [0, top - 0.62, 0], sides: 16 });
    kit.lathe([0.3, top - 0.55, 0.35, top - 0.4, 0.85, top - 0.15, 1, top + 0.1], BRASS, { gloss: 1.3, sides: 20 });
    kit.disc(0.95, INK, { at: [0, top + 0.02, 0], turn: FLAT });
    repeat(12, (_, angle) =>
      kit.cylinder(0, 0.09, 0.36, GOLD, { at: around(angle, 1, top + 0.22), gloss: 1, sides: 5 }),
    );
    kit.slab(polygon([-0.4, 0, -0.4, -1.3, 0, -1.6, 0.4, -1.3, 0.4, 0]), 0.02, WINE, {
      at: [0, top - 0.75, 1.14],
      glow: 0.15,
    });
    kit.slab(teardrop(0.2), 0.02, GOLD, { at: [0, top - 1.6, 1.17], glow: 0.7 });
  });
  // The `sun` channel is the flame's own light, and is dark until it is lit.
  kit.lamp([BEACON[0], BEACON[1] + 1.3, BEACON[2] + 1.2], 'sun', 4, 3.8, 0.5);
  kit.lamp([MIDDLE, 5, 5], 'sun', 1, 9, 0.8);
}

/** Gilding over the keeper's own cauldron, which keeps the brew, the spoon and the fire where they are. */
function greatCauldron(kit: Kit): void {
  const gilt = { gloss: 1.4, glow: 0.12 };
  kit.lathe([0.72, 0.5, 1.04, 0.74, 1.16, 1.04, 1.04, 1.33, 0.92, 1.46], '#8a1e38', { sides: 36, gloss: 0.9 });
  for (const [radius, y] of [
    [0.93, 1.5],
    [1.13, 1.2],
    [1.02, 0.7],
  ])
    kit.ring(radius, y > 1.4 ? 0.1 : 0.04, GOLD, { ...gilt, at: [0, y, 0], turn: FLAT, sides: 36 });
  repeat(14, (index, angle) => {
    const part = { at: around(angle, 1.16, 0.96), turn: [0, angle, 0] } as const;
    if (index % 2) kit.ball(0.07, POTION_COLOURS[index % POTION_COLOURS.length], { ...part, glow: 1.2, gloss: 1 });
    else kit.slab(star(0.13), 0.03, GOLD, { ...part, ...gilt, glow: 0.4 });
  });
  for (const side of SIDES)
    kit.ring(0.24, 0.055, GOLD, { ...gilt, at: [side * 1.24, 1.16, 0], turn: [0, side * 0.3, 0] });
}

function snowman(kit: Kit, at: Triple): void {
  kit.group({ at }, () => {
    [0.5, 0.36, 0.26].forEach((radius, ball) => kit.ball(radius, SNOW, { at: [0, 0.35 + ball * 0.55, 0], sides: 14 }));
    kit.ring(0.22, 0.06, WINE, { at: [0, 1.22, 0], turn: FLAT });
    kit.cylinder(0, 0.04, 0.24, '#ff8020', { at: [0, 1.45, 0.34], turn: [QUARTER_TURN, 0, 0] });
    kit.lathe([0, 1.64, 0.36, 1.64, 0.18, 1.7, 0, 2.15], MIDNIGHT, { sharp: true });
    for (const side of SIDES) kit.ball(0.03, INK, { at: [side * 0.09, 1.53, 0.23] });
  });
}

function streetLamp(kit: Kit, x: number, z: number): void {
  kit.group({ at: [x, GROUND, z] }, () => {
    kit.cylinder(0.04, 0.07, 1.7, IRON, { at: [0, 0.85, 0] });
    kit.cylinder(0.17, 0.11, 0.32, '#ffcf70', { at: [0, 1.86, 0], glow: 2, sides: 6 });
    kit.cylinder(0.02, 0.25, 0.18, SNOW, { at: [0, 2.1, 0], sides: 6 });
    kit.halo([0, 1.86, 0], '#ffb050', 1, 0.4);
    kit.lamp([0, 1.6, 0.35], '#ffb868', 2.2, 1.3);
  });
}

export const EMBERWICK_EVE: Theme = {
  ground: (x, z) => blend('#b8c4f0', SNOW, 0.6 + noise(x * 0.5, 0, z * 0.7)),
  cloth: [MIDNIGHT, '#e8c060'],
  leaves: [SNOW, '#c8d4f8'],
  roofs: SNOW,
  keyLight: { colour: '#7890ff', power: 0.55 },
  footlights: 0.9,

  dress(kit) {
    beacon(kit);
    greatCauldron(kit);
    const towerSide = (side: number): Triple => [BEACON[0] + side, BEACON[1] - 0.6, BEACON[2] + 0.3];
    const spans = [
      [POLE_TOPS[0], POLE_TOPS[1]],
      [POLE_TOPS[1], towerSide(-1)],
      [towerSide(1), POLE_TOPS[2]],
      [POLE_TOPS[2], POLE_TOPS[3]],
    ];
    for (const [from, to] of spans) {
      cord(kit, { from, to, sag: 0.3, gap: 0.4 }, (at, index) => {
        if (index % 3 !== 1) return fairyLight(kit, at, POTION_COLOURS[index % POTION_COLOURS.length]);
        kit.slab(star(0.17), 0.02, GOLD, { at: [at[0], at[1] - 0.2, at[2]], glow: 1.3 });
      });
    }
    for (const side of SIDES) {
      repeat(3, (fir) => snowyFir(kit, [MIDDLE + side * (9.4 + fir * 1.7), GROUND, -2 + fir * 1.1], 1.35 - fir * 0.15));
      snowyFir(kit, [MIDDLE + side * 2.5, GROUND, -7.4], 1.2);
      streetLamp(kit, MIDDLE + side * 7.2, 2.3);
      kit.lamp([side * 4.2, 0.9, 5], '#ffb868', 0.8, 1.8, 0.4);
    }
    snowman(kit, [-8.3, GROUND, 1.4]);
    repeat(5, (log) =>
      kit.cylinder(0.13, 0.13, 1, OAK, {
        at: [8.6 + (log % 3) * 0.27 + Math.floor(log / 3) * 0.13, GROUND + 0.13 + Math.floor(log / 3) * 0.23, 1.2],
        turn: [QUARTER_TURN, 0, 0],
      }),
    );
  },

  movers: null,
};
