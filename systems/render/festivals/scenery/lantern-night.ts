/** Lantern Night: the old oak hung with paper lanterns, and more of them going up. */
import { GROUND, LANDMARK, SKY_LANTERNS } from '#render/festivals/layout.ts';
import type { Kit } from '#render/kit/kit.ts';
import { blend, gradient, noise, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, OAK, WINE } from '#render/models/palette.ts';
import { glowingMushroom } from '#render/shop/room/greenery.ts';
import { POLE_TOPS } from './platform.ts';
import type { Theme } from './theme.ts';
import { cord, paperLantern, roundTree } from './trimmings.ts';

const PAPERS = ['#ff6a3c', '#ffb030', '#ff5c8a', '#ffd860', '#ff8a30'];
const LEAVES = ['#3c7548', '#4f8a3c', '#2f6a58'];

function oak(kit: Kit): void {
  const [x, , z] = LANDMARK;
  roundTree(kit, LANDMARK, 1.45, LEAVES);
  repeat(13, (index) => {
    const across = ((index * 5) % 13) / 6 - 1;
    const at: Triple = [
      x + across * 1.9,
      1.5 + (index / 12) * 2.1 * (1 - across * across * 0.55),
      z + 2.2 - index * 0.05 - across * across * 0.7,
    ];
    paperLantern(kit, at, PAPERS[index % PAPERS.length], 0.8);
  });
  kit.lamp([x, 2.6, z + 2.9], '#ffa850', 2.2, 1.8, 0.5);
}

function lanternPost(kit: Kit, x: number, z: number, colour: string): void {
  kit.tube(
    [
      [x, GROUND, z],
      [x, GROUND + 1.3, z],
      [x + 0.12, GROUND + 1.75, z],
      [x + 0.42, GROUND + 1.8, z],
    ],
    0.035,
    OAK,
  );
  paperLantern(kit, [x + 0.42, GROUND + 1.82, z], colour, 1.2);
  kit.lamp([x + 0.42, GROUND + 1.5, z + 0.1], colour, 1.7, 1.3);
}

export const LANTERN_NIGHT: Theme = {
  ground: (x, z) => blend('#3f7040', '#6f9048', 0.5 + noise(x * 0.5, 0, z * 0.5)),
  cloth: [WINE, CREAM],
  leaves: LEAVES,
  roofs: null,
  keyLight: { colour: '#9080ff', power: 0.45 },
  footlights: 0.85,

  dress(kit) {
    oak(kit);
    const crown: Triple = [LANDMARK[0], 4.3, LANDMARK[2] + 1];
    const ties = [POLE_TOPS[0], POLE_TOPS[1], crown, POLE_TOPS[2], POLE_TOPS[3]];
    ties
      .slice(1)
      .forEach((to, span) =>
        cord(kit, { from: ties[span], to, sag: 0.45, gap: 0.85 }, (at, index) =>
          paperLantern(kit, at, PAPERS[(index + span) % PAPERS.length], kit.dice.between(0.95, 1.3)),
        ),
      );
    [-9.6, -7, 7.2, 9.9].forEach((x, post) => lanternPost(kit, x, 1.6 + (post % 2) * 1.1, PAPERS[post]));
    for (const x of [-4.4, 4.4]) kit.lamp([x, 0.9, 5], '#ffa850', 1.1, 1.8, 0.4);
    for (const x of [-12.6, 13.2]) roundTree(kit, [x, GROUND, -1.6], 1.3, LEAVES);
    repeat(14, () =>
      glowingMushroom(kit, [kit.dice.pick([-9, 9.8]) + kit.dice.jitter(2.4), GROUND, kit.dice.between(-2, 5)], 1.4),
    );
  },

  movers(kit) {
    repeat(SKY_LANTERNS, (index) =>
      kit.joint(`herb${index}`, {}, () => {
        const paper = gradient('#fff0b0', PAPERS[index % PAPERS.length], -0.2, 0.22);
        kit.lathe([0.1, -0.22, 0.18, 0, 0.19, 0.16, 0, 0.26], paper, { glow: 1.6, sides: 8, steps: 5 });
      }),
    );
  },
};
