/** What is kept on top of the walls, and what is strung along them. Each has its foot at the origin, and few faces. */
import { BoxGeometry, CylinderGeometry } from 'three';
import { faceted, polygon, star } from '#render/kit/geometry.ts';
import type { Kit, Builder } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CANDLELIGHT, CREAM, GOLD, IRON, OAK } from '#render/models/palette.ts';
import { gem, rod, taper } from '#render/models/strokes.ts';
import { flask } from './alcoves.ts';

export function flasks(kit: Kit): void {
  repeat(3, (jar, angle) => flask(kit, around(angle, 0.22), 1.6 - jar * 0.25));
}

export function books(kit: Kit): void {
  repeat(3, (book) =>
    kit.group({ at: [0, 0.07 + book * 0.14, 0], turn: [0, kit.dice.jitter(0.5), 0] }, () => {
      kit.add(new BoxGeometry(0.58, 0.09, 0.42), CREAM);
      kit.add(new BoxGeometry(0.62, 0.04, 0.46), kit.dice.pick(['#b83850', '#288888', '#5848b0']), {
        at: [0, 0.06, 0],
      });
    }),
  );
  kit.slab(star(0.12, 4), 0, GOLD, { at: [0, 0.435, 0], turn: FLAT, glow: 0.4 });
}

export const basket =
  (produce: string): Builder =>
  (kit) => {
    kit.lathe([0.24, 0, 0.38, 0.3, 0.32, 0.3, 0, 0.2], '#d8a058', { sharp: true, sides: 8 });
    repeat(4, (fruit, angle) =>
      gem(kit, around(angle, 0.16, 0.32 + (fruit % 2) * 0.04), 0.15, kit.dice.vary(produce), { glow: 0.15 }),
    );
  };

export function cheese(kit: Kit): void {
  kit.lathe([0.36, 0, 0.38, 0.18, 0.33, 0.22, 0, 0.22], '#e88830', { sharp: true, sides: 9 });
  kit.add(faceted(new CylinderGeometry(0.28, 0.28, 0.18, 7, 1, false, 1, 5)), '#ffd858', { at: [0, 0.31, 0] });
}

export const flowers =
  (colour: string): Builder =>
  (kit) => {
    repeat(5, (_, angle) =>
      kit.slab(polygon([0, 0, 0.13, 0.25, 0, 0.52, -0.13, 0.25]), 0, gradient('#286848', '#88c858', 0, 0.5), {
        turn: [-1.05, angle, 0],
      }),
    );
    repeat(3, (bloom, angle) =>
      kit.group({ at: around(angle, 0.2, 0.3 + bloom * 0.05), turn: [-1, 0, bloom] }, () => {
        kit.slab(star(0.15, 5, 0.62), 0, colour, { glow: 0.4 });
        kit.disc(0.05, '#ffe070', { at: [0, 0, 0.01], sides: 5, glow: 0.8 });
      }),
    );
  };

/** It runs over the top of a wall. */
export function knee(kit: Kit): void {
  rod(
    kit,
    [-0.5, -0.1, -0.25, 0.22, 0.15, 0.26, 0.5, -0.1],
    taper(0.2, 0.11),
    gradient('#402820', '#805838', -0.1, 0.4),
    { sides: 5, steps: 5 },
  );
  kit.slab(star(0.16, 3, 0.4), 0, '#88c048', { at: [0.05, 0.45, 0.05], turn: [-1, 0, 0.5] });
}

/** It hangs down a tall wall, and creeps out at its foot. */
export function root(kit: Kit): void {
  const path = [2.3, 1.6, 0.9, 0.25].map((y): Triple => [kit.dice.jitter(0.25), y, 0.12]);
  kit.tube([...path, [kit.dice.jitter(0.4), -0.03, 0.55]], taper(0.2, 0.05), '#704830', { sides: 5, steps: 8 });
}

export const fallenLeaves: Builder = (kit) =>
  repeat(5, (leaf) => {
    const at: Triple = [kit.dice.jitter(0.35), 0.015 + leaf * 0.002, kit.dice.jitter(0.35)];
    const colour = kit.dice.pick(['#e88828', '#d85830', '#e8b838']);
    kit.slab(polygon([0, -0.14, 0.08, 0, 0, 0.14, -0.08, 0]), 0, colour, {
      at,
      turn: [FLAT[0], kit.dice.jitter(3), 0],
    });
  });

export function lantern(kit: Kit): void {
  const sides = { sides: 4, sharp: true, turn: [0, HALF_TURN / 4, 0] } as const;
  kit.lathe([0.2, 0, 0.15, 0.08], OAK, sides);
  kit.lathe([0.15, 0.08, 0.21, 0.46], gradient('#ffe890', '#ffa030', 0.1, 0.46), { ...sides, glow: 1.6 });
  kit.lathe([0.25, 0.46, 0.05, 0.62, 0, 0.72], IRON, sides);
  kit.halo([0, -0.05, -0.45], CANDLELIGHT, 0.85, 0.6);
  kit.lamp([0, 1.1, 0.3], '#ffb060', 2.8, 1.9);
}

/** A metre of a string of pennants or lights, along the top of a tall wall. */
export const garland =
  (colours: readonly string[], areLights: boolean): Builder =>
  (kit) => {
    const sag = (x: number) => 2.02 + x * x * 0.7;
    kit.slab(polygon([-0.5, sag(0.5), 0, sag(0), 0.5, sag(0.5), 0, sag(0) + 0.04]), 0, OAK, { at: [0, 0, 0.36] });
    for (const x of [-0.33, 0, 0.33]) {
      const [at, colour] = [[x, sag(x) - 0.02, 0.37] as const, kit.dice.pick(colours)];
      if (areLights) kit.disc(0.07, colour, { at, turn: [-0.8, 0, 0], sides: 6, glow: 2 });
      else kit.slab(polygon([-0.13, 0, 0, -0.34, 0.13, 0]), 0, colour, { at, turn: [-0.4, 0, 0], glow: 0.25 });
    }
  };
