/** The hearth's little towers, each about a metre tall on its origin. Their windows take the tint, which lights them. */
import type { TowerLook } from '#components/hearth/shapes.ts';
import { star } from '#render/kit/geometry.ts';
import type { Builder, Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { crescent, heart } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, GREENS, IRON, OAK, PALE_WOOD, TEAL, WHITE, WINE, WOOD } from '#render/models/palette.ts';

const ROUND = { sides: 18 };
const LIT = { dye: 'tint', glow: 1.5 } as const;
const FOOTING = '#8c8490';

interface Walls {
  readonly paint: string;
  readonly height?: number;
  readonly radius?: number;
}

function archedWindow(kit: Kit, at: Triple, width: number): void {
  for (const [grown, depth, paint, finish] of [
    [0.05, 0.05, OAK, {}],
    [0, 0.08, WHITE, LIT],
  ] as const) {
    const half = (width + grown) / 2;
    kit.group({ at }, () => {
      kit.box([half * 2, width + grown / 2, depth], paint, {
        ...finish,
        at: [0, -(width + grown / 2) / 2, 0],
        bevel: 0.005,
      });
      kit.cylinder(half, half, depth, paint, { ...finish, turn: FLAT, sides: 14 });
    });
  }
}

/** A round tower on a footing of stones. `top` builds whatever crowns it. */
function turret(kit: Kit, { paint, height = 0.6, radius = 0.3 }: Walls, top: () => void): void {
  repeat(11, (_, angle) =>
    kit.box([0.2, 0.12, 0.14], kit.dice.vary(FOOTING, 0.07), {
      at: around(angle, radius + 0.02, 0.06),
      turn: [0, angle, 0],
      bevel: 0.04,
    }),
  );
  kit.cylinder(radius * 0.92, radius, height, paint, { ...ROUND, at: [0, height / 2, 0], mottle: 0.1 });
  archedWindow(kit, [0, height * 0.62, radius * 0.92], Math.min(0.17, height * 0.3));
  for (const side of SIDES) kit.ball(0.045, WHITE, { ...LIT, at: around(side * 0.95, radius * 0.92, height * 0.66) });
  kit.group({ at: [0, height, 0] }, top);
}

function spire(kit: Kit, paint: string, height = 0.42, radius = 0.39): void {
  const profile = [0, -0.02, radius, 0, radius * 0.55, height * 0.33, radius * 0.2, height * 0.72, 0, height];
  kit.lathe(profile, paint, { ...ROUND, gloss: 0.5, mottle: 0.12 });
}

function battlements(kit: Kit, paint: string, radius: number): void {
  kit.cylinder(radius + 0.05, radius, 0.1, paint, ROUND);
  repeat(7, (_, angle) => kit.box([0.15, 0.14, 0.1], paint, { at: around(angle, radius, 0.1), turn: [0, angle, 0] }));
}

const sleep: Builder = (kit) =>
  turret(kit, { paint: '#b8b4ec' }, () => {
    spire(kit, '#3c3c9c');
    kit.slab(crescent(0.15), 0.05, '#ffe890', { at: [0.02, 0.5, 0], glow: 0.8 });
    for (const side of SIDES) kit.slab(star(0.045), 0.02, GOLD, { at: [side * 0.13, 0.12, 0.27], glow: 0.6 });
  });

const breakfast: Builder = (kit) =>
  turret(kit, { paint: CREAM, height: 0.55 }, () => {
    kit.lathe([0.2, 0, 0.34, 0.08, 0.41, 0.26, 0.37, 0.26, 0, 0.2], '#4a88d0', { ...ROUND, gloss: 1 });
    kit.ball(0.35, '#fff0cc', { at: [0, 0.24, 0], scale: [1, 0.3, 1], mottle: 0.1 });
    repeat(3, (_, angle) => kit.ball(0.06, '#e03848', { at: around(angle, 0.1, 0.35), gloss: 1 }));
    kit.cylinder(0.035, 0.02, 0.42, PALE_WOOD, { at: [0.27, 0.44, 0], turn: [0, 0, -0.55] });
  });

const cat: Builder = (kit) =>
  turret(kit, { paint: '#ffd8a0', height: 0.52 }, () => {
    const ginger = '#f08830';
    kit.ball(0.35, ginger, { at: [0, 0.17, 0], scale: [1.05, 0.8, 1] });
    kit.ball(0.03, '#e86078', { at: [0, 0.17, 0.35] });
    for (const side of SIDES) {
      kit.cylinder(0, 0.13, 0.24, ginger, { at: [side * 0.21, 0.47, 0], turn: [0, 0, -side * 0.35] });
      kit.ring(0.05, 0.014, OAK, {
        at: [side * 0.14, 0.25, 0.315],
        turn: [-0.3, side * 0.4, 2 * QUARTER_TURN],
        arc: Math.PI,
      });
    }
    const tail: Triple[] = [
      [0.25, -0.42, 0],
      [0.46, -0.34, 0.05],
      [0.44, -0.12, 0],
      [0.52, 0.02, 0],
    ];
    kit.tube(tail, 0.05, ginger);
  });

const friend: Builder = (kit) =>
  turret(kit, { paint: CREAM, height: 0.52 }, () => {
    spire(kit, '#d8505c', 0.4);
    kit.box([0.1, 0.24, 0.1], FOOTING, { at: [0.2, 0.2, 0] });
  });

const sweetheart: Builder = (kit) =>
  turret(kit, { paint: '#ffe0e4' }, () => {
    spire(kit, '#f070a0', 0.36);
    kit.slab(heart(0.17), 0.06, '#ff3860', { at: [0, 0.47, 0], glow: 0.6, gloss: 1 });
    repeat(9, (_, angle) => kit.ball(0.045, WINE, { at: around(angle, 0.37, 0) }));
  });

const pot: Builder = (kit) =>
  turret(kit, { paint: '#c08868', height: 0.5 }, () => {
    kit.lathe([0, 0, 0.28, 0.03, 0.38, 0.2, 0.29, 0.38], IRON, { ...ROUND, gloss: 1 });
    kit.ring(0.3, 0.045, '#c8703c', { at: [0, 0.38, 0], turn: FLAT, gloss: 1 });
    kit.disc(0.29, WHITE, { ...LIT, at: [0, 0.39, 0], turn: FLAT });
  });

const frost: Builder = (kit) =>
  turret(kit, { paint: '#88b4d8', height: 0.55 }, () => {
    kit.ball(0.35, WHITE, { scale: [1, 0.35, 1] });
    kit.cylinder(0, 0.13, 0.52, '#a0e8ff', { at: [0, 0.3, 0], sides: 5, gloss: 1.4 });
    repeat(4, (_, angle) =>
      kit.cylinder(0, 0.08, 0.3, '#c8f4ff', {
        at: around(angle + 0.8, 0.2, 0.18),
        turn: [0.45, angle + 0.8, 0],
        sides: 5,
        gloss: 1.4,
      }),
    );
  });

const garden: Builder = (kit) =>
  turret(kit, { paint: '#d88858', height: 0.52 }, () => {
    kit.cylinder(0.35, 0.31, 0.12, '#b86038', ROUND);
    repeat(12, (leaf, angle) =>
      kit.leaf(0.5, GREENS[leaf % GREENS.length], {
        at: around(angle, 0.08),
        turn: [0.3 + (leaf % 3) * 0.3, angle, 0],
        scale: [1.3, 1, 1],
        sides: 6,
      }),
    );
    repeat(4, (_, angle) => kit.ball(0.06, WHITE, { ...LIT, at: around(angle + 0.4, 0.22, 0.36) }));
  });

const incense: Builder = (kit) =>
  turret(kit, { paint: '#9068c8', height: 0.52 }, () => {
    kit.lathe([0.26, -0.02, 0.37, 0.12, 0.25, 0.3, 0.05, 0.42, 0, 0.56], BRASS, { ...ROUND, gloss: 1.3 });
    repeat(8, (_, angle) => kit.ball(0.04, WHITE, { ...LIT, at: around(angle, 0.335, 0.17) }));
  });

const desk: Builder = (kit) =>
  turret(kit, { paint: TEAL, height: 0.52 }, () => {
    battlements(kit, '#3c8884', 0.28);
    kit.box([0.46, 0.46, 0.07], '#27305e', { at: [0, 0.3, 0], turn: [-0.2, 0, 0] });
    kit.slab(star(0.18), 0.02, WHITE, { ...LIT, at: [0, 0.31, 0.04], turn: [-0.2, 0, 0] });
  });

const lift: Builder = (kit) =>
  turret(kit, { paint: '#989098', height: 0.5 }, () => {
    kit.cylinder(0.34, 0.32, 0.08, WOOD, ROUND);
    for (const side of SIDES)
      kit.box([0.07, 0.5, 0.07], WOOD, { at: [side * 0.14, 0.22, -0.05], turn: [0, 0, side * 0.45] });
    kit.ring(0.19, 0.035, BRASS, { at: [0, 0.38, 0.03], gloss: 1 });
    repeat(4, (spoke) =>
      kit.box([0.38, 0.03, 0.03], BRASS, {
        at: [0, 0.38, 0.03],
        turn: [0, 0, (spoke * QUARTER_TURN) / 2],
        bevel: 0.005,
      }),
    );
  });

const hook: Builder = (kit) =>
  turret(kit, { paint: '#584070', height: 0.5, radius: 0.34 }, () => {
    kit.cylinder(0.4, 0.36, 0.09, BRASS, { ...ROUND, gloss: 1.3 });
    kit.ring(0.3, 0.05, GOLD, { at: [0, 0.3, 0], gloss: 1.3 });
    kit.slab(star(0.22), 0.08, WHITE, { ...LIT, at: [0, 0.3, 0] });
  });

const small: Builder = (kit) =>
  turret(kit, { paint: '#d8c0a0', height: 0.48, radius: 0.32 }, () => {
    kit.lathe(
      [0, -0.02, 0.44, -0.02, 0.32, 0.18, 0.08, 0.36, 0.1, 0.44, 0, 0.45],
      gradient('#b88430', '#f0cc68', 0, 0.4),
      { ...ROUND, mottle: 0.25 },
    );
  });

const large: Builder = (kit) =>
  turret(kit, { paint: '#a89890', height: 0.78, radius: 0.35 }, () => {
    battlements(kit, '#bcaca0', 0.35);
    kit.cylinder(0.015, 0.015, 0.4, OAK, { at: [0, 0.22, 0] });
    kit.box([0.22, 0.13, 0.02], WINE, { at: [0.12, 0.35, 0], bevel: 0.005 });
  });

const heavy: Builder = (kit) =>
  kit.group({ turn: [0, 0, -0.06] }, () =>
    turret(kit, { paint: '#6c6c9c', height: 0.66 }, () => {
      spire(kit, '#38345c', 0.3);
      const grey = gradient('#70709c', '#c8c8e4', -0.15, 0.15);
      repeat(5, (puff) =>
        kit.ball(0.2 - Math.abs(puff - 2) * 0.035, grey, {
          at: [(puff - 2) * 0.17, 0.33 + (puff % 2) * 0.06, 0.06],
          sides: 14,
        }),
      );
    }),
  );

export const TOWERS = {
  sleep,
  breakfast,
  cat,
  friend,
  sweetheart,
  pot,
  frost,
  garden,
  incense,
  desk,
  lift,
  hook,
  small,
  large,
  heavy,
} satisfies Record<TowerLook, Builder>;
