/** The Harvest Dance: sheaves, pumpkins, a windmill, and two scarecrows who have found each other. */
import { GROUND, LANDMARK, MIDDLE } from '#render/festivals/layout.ts';
import type { Kit } from '#render/kit/kit.ts';
import {
  around,
  blend,
  FLAT,
  GOLDEN_ANGLE,
  gradient,
  HALF_TURN,
  noise,
  QUARTER_TURN,
  repeat,
  SIDES,
} from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, INK, OAK, TEAL, WINE, WOOD } from '#render/models/palette.ts';
import { barrel, sackOfBerries } from '#render/shop/room/clutter.ts';
import { pumpkin } from '#render/shop/room/greenery.ts';
import { POLE_TOPS } from './platform.ts';
import type { Theme } from './theme.ts';
import { cord, fairyLight, roundTree } from './trimmings.ts';

const AUTUMN = ['#e07828', '#c84828', '#e8b030'];
const STRAW = '#e8c058';
const HUB: Triple = [LANDMARK[0], 2.7, LANDMARK[2] + 1];

function sheaf(kit: Kit, at: Triple, scale: number): void {
  kit.group({ at, scale }, () => {
    kit.lathe([0.3, 0, 0.16, 0.35, 0.13, 0.55, 0.26, 0.9, 0, 0.95], gradient('#b88830', STRAW, 0, 0.8), {
      sides: 10,
      mottle: 0.2,
    });
    kit.ring(0.14, 0.035, WINE, { at: [0, 0.5, 0], turn: FLAT });
    repeat(18, (ear) => {
      const spread = Math.sqrt(ear / 18);
      const part = {
        at: around(ear * GOLDEN_ANGLE, spread * 0.22, 0.85),
        turn: [spread * 0.7, ear * GOLDEN_ANGLE, 0],
      } as const;
      kit.leaf(0.42, kit.dice.vary('#f8d870'), { ...part, scale: [0.5, 1, 2] });
    });
  });
}

function windmill(kit: Kit): void {
  kit.group({ at: LANDMARK }, () => {
    kit.cylinder(0.75, 1.25, 3.2, gradient('#c8a888', CREAM, -1.6, 0.5), { at: [0, 1.6, 0], sides: 16, mottle: 0.12 });
    kit.ring(1, 0.06, OAK, { at: [0, 1.7, 0], turn: FLAT });
    kit.lathe([0.95, 3.1, 0.85, 3.6, 0.45, 4.05, 0, 4.25], '#a84830', { mottle: 0.15 });
    kit.disc(0.17, '#ffc860', { at: [0, 2.2, 0.94], glow: 1.4 });
    kit.lamp([0, 3, 2.8], '#ffc080', 1.3, 1.8, 0.4);
  });
}

function scarecrow(kit: Kit, coat: string): void {
  kit.cylinder(0.035, 0.035, 0.8, OAK, { at: [0, 0.4, 0], sides: 5 });
  kit.lathe([0, 0.6, 0.34, 0.6, 0.2, 1.2, 0, 1.3], coat, { sides: 9, steps: 4 });
  kit.cylinder(0.08, 0.08, 1.1, coat, { at: [0, 1.15, 0], turn: [0, 0, QUARTER_TURN], sides: 6 });
  kit.ball(0.22, '#e8d0a0', { at: [0, 1.5, 0], sides: 10 });
  kit.lathe([0, 1.62, 0.4, 1.62, 0.18, 1.7, 0.1, 1.92, 0, 1.94], STRAW, { sharp: true, sides: 10 });
  kit.ring(0.08, 0.012, INK, { at: [0, 1.47, 0.21], turn: [0, 0, HALF_TURN], arc: HALF_TURN });
  for (const side of SIDES) {
    kit.ball(0.03, INK, { at: [side * 0.08, 1.54, 0.2] });
    kit.cylinder(0.11, 0.04, 0.2, STRAW, { at: [side * 0.63, 1.15, 0], turn: [0, 0, -side * QUARTER_TURN], sides: 6 });
  }
}

export const HARVEST: Theme = {
  ground: (x, z) =>
    blend('#7c8838', '#d8b858', 0.5 + Math.sin(z * 2.4 + x * 0.3) * 0.25 + noise(x * 0.5, 0, z * 0.5) * 0.5),
  cloth: ['#2f7858', '#f8e4b0'],
  leaves: AUTUMN,
  roofs: '#d8a848',
  keyLight: { colour: '#ffe0b8', power: 0.85 },
  footlights: 0.6,

  dress(kit) {
    windmill(kit);
    POLE_TOPS.slice(1).forEach((to, span) =>
      cord(kit, { from: POLE_TOPS[span], to, sag: span === 1 ? 0.15 : 0.4, gap: 0.2 }, (at, index) => {
        if (index % 4 === 0) fairyLight(kit, at, '#ffb040');
        else
          kit.leaf(0.36, kit.dice.vary(kit.dice.pick(AUTUMN)), {
            at,
            turn: [0, 0, HALF_TURN + kit.dice.jitter(0.8)],
            scale: [1.3, 1, 1],
            glow: 0.35,
            shadowless: true,
          });
      }),
    );
    for (const side of SIDES) {
      const at = (out: number, z: number, height = 0): Triple => [MIDDLE + side * out, GROUND + height, z];
      roundTree(kit, at(12.8, -1.8), 1.35, AUTUMN);
      roundTree(kit, at(2.4, -7.6), 1, AUTUMN);
      sheaf(kit, at(5.6, -1.5, -GROUND), 1.1);
      repeat(5, (index) => sheaf(kit, at(6.6 + index * 1.15, -1 + (index % 2) * 0.9), 1.35));
      repeat(7, (index) =>
        pumpkin(
          kit,
          at((side < 0 ? 8.3 : 6.4) + index * 0.75, 1.2 + ((index * 3) % 4) * 0.35),
          kit.dice.between(0.9, 1.7),
        ),
      );
      barrel(kit, at(10.4, 3));
      sackOfBerries(kit, at(11.2, 3.3), 1.2, '#c8324a');
    }
  },

  movers(kit) {
    kit.joint('herb0', { at: HUB }, () => {
      kit.ball(0.2, OAK, { sides: 10 });
      repeat(4, (_, angle) =>
        kit.group({ turn: [0, 0, angle] }, () => {
          kit.box([0.07, 1.9, 0.06], WOOD, { at: [0, 0.95, 0], cell: 2 });
          kit.patch(0.46, 1.35, CREAM, { at: [0.26, 1.2, 0], glow: 0.35 });
          repeat(4, (bar) => kit.patch(0.52, 0.035, WOOD, { at: [0.26, 0.55 + bar * 0.43, 0.02] }));
        }),
      );
    });
    kit.joint('herb1', { at: [-7.2, GROUND, 1.5] }, () => scarecrow(kit, TEAL));
    kit.joint('herb2', { at: [-6.05, GROUND, 1.6] }, () => scarecrow(kit, WINE));
  },
};
