/** The stage itself, with the judge's table, the others' pots and the benches behind. */
import { Shape } from 'three';
import { DECK, GROUND, MIDDLE, OTHER_POTS, ROWS, TABLE, TABLE_TOP, WINGS } from '#render/festivals/layout.ts';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, CANDLELIGHT, CREAM, GOLD, IRON, OAK, PALE_WOOD, WOOD } from '#render/models/palette.ts';
import type { Theme } from './theme.ts';

const WIDTH = DECK.right - DECK.left;
const POLE_HEIGHT = 3.9;

/** The tops of the poles at the back of the stage, from left to right, and of those beyond its ends. */
export const POLE_TOPS: readonly Triple[] = [
  [-8.6, POLE_HEIGHT - 0.9, -0.2],
  [DECK.left + 0.1, POLE_HEIGHT, DECK.back + 0.1],
  [DECK.right - 0.1, POLE_HEIGHT, DECK.back + 0.1],
  [9.4, POLE_HEIGHT - 0.9, -0.2],
];

/** Striped cloth that hangs from a level edge, with a half-round fan at every third stripe. */
function skirt(kit: Kit, [left, top, z]: Triple, width: number, drop: number, cloth: Theme['cloth']): void {
  const stripes = Math.round(width / 0.33);
  const step = width / stripes;
  repeat(stripes, (stripe) => {
    const x = left + (stripe + 0.5) * step;
    kit.box([step, drop, 0.07], cloth[stripe % 2], { at: [x, top - drop / 2, z + (stripe % 2) * 0.02], cell: 0.25 });
    if (stripe % 3 !== 1) return;
    [GOLD, cloth[0], CREAM].forEach((colour, layer) => {
      const fan = new Shape().absarc(0, 0, drop * (0.56 - layer * 0.14), HALF_TURN, 2 * HALF_TURN);
      kit.slab(fan, 0, colour, { at: [x, top, z + 0.07 + layer * 0.008], glow: 0.25, shadowless: true });
    });
  });
}

function deck(kit: Kit, { cloth, footlights }: Theme): void {
  const planks = 9;
  const depth = (DECK.front - DECK.back) / planks;
  repeat(planks, (plank) => {
    const joins = [0, ...[0.3, 0.65].map((share) => share + kit.dice.jitter(0.12)), 1];
    joins.slice(1).forEach((end, piece) => {
      kit.box([(end - joins[piece]) * WIDTH, 0.14, depth], kit.dice.vary(PALE_WOOD, 0.035), {
        at: [DECK.left + ((joins[piece] + end) / 2) * WIDTH, -0.07, DECK.back + (plank + 0.5) * depth],
        cell: 0.22,
        bevel: 0.02,
        mottle: 0.08,
      });
    });
  });
  kit.box([WIDTH - 0.1, 0.56, DECK.front - DECK.back - 0.1], OAK, {
    at: [MIDDLE, -0.42, (DECK.front + DECK.back) / 2],
    cell: 1,
  });
  skirt(kit, [DECK.left, -0.1, DECK.front], WIDTH, -GROUND - 0.1, cloth);
  repeat(4, (light) => {
    const x = DECK.left + ((light + 0.5) * WIDTH) / 4;
    kit.lamp([x, 2.3, DECK.front + 1.1], '#ffd0a0', footlights, 2.3, 0.4);
  });
  for (const x of [DECK.left + 0.25, -2.2, 2.2, DECK.right - 0.25]) {
    kit.group({ at: [x, 0, DECK.front - 0.18] }, () => {
      kit.cylinder(0.1, 0.12, 0.05, IRON, { at: [0, 0.025, 0] });
      kit.cylinder(0.085, 0.075, 0.2, '#ffcf70', { at: [0, 0.15, 0], glow: 2.2, sides: 6 });
      kit.cylinder(0.01, 0.13, 0.1, IRON, { at: [0, 0.3, 0], sides: 6 });
      kit.halo([0, 0.15, 0], CANDLELIGHT, 0.55, 0.35);
    });
  }
}

function poles(kit: Kit, { cloth }: Theme): void {
  for (const [x, top, z] of POLE_TOPS) {
    const bands = Math.round((top - GROUND) / 0.38);
    const band = (top - GROUND) / bands;
    repeat(bands, (index) =>
      kit.cylinder(0.07, 0.07, band, cloth[index % 2], { at: [x, GROUND + (index + 0.5) * band, z] }),
    );
    kit.slab(star(0.24), 0.05, GOLD, { at: [x, top + 0.18, z], glow: 0.7, gloss: 1 });
  }
}

function benches(kit: Kit, { cloth }: Theme): void {
  for (const { from, to } of WINGS) {
    for (const { height, z } of ROWS) {
      kit.box([to - from, height - GROUND, 0.85], kit.dice.vary(WOOD), {
        at: [(from + to) / 2, (height + GROUND) / 2, z],
      });
      skirt(kit, [from, height - 0.03, z + 0.44], to - from, 0.36, cloth);
    }
    kit.lamp([(from + to) / 2, 3, -1.6], '#ffc890', 1.3, 2.2, 0.4);
  }
}

function judgesTable(kit: Kit, { cloth }: Theme): void {
  kit.group({ at: TABLE }, () => {
    kit.box([2.3, 0.09, 0.8], CREAM, { at: [0, TABLE_TOP - 0.045, 0], cell: 0.2 });
    kit.box([2.2, TABLE_TOP - 0.1, 0.7], cloth[0], { at: [0, TABLE_TOP / 2 - 0.04, 0], cell: 0.2 });
    repeat(12, (bobble) => kit.ball(0.045, GOLD, { at: [(bobble - 5.5) * 0.195, TABLE_TOP - 0.13, 0.4], gloss: 1 }));
    kit.slab(star(0.2), 0.02, GOLD, { at: [0, 0.29, 0.36], glow: 0.3 });
  });
}

/** Copper, tall and spotless, on a spirit burner. */
function rivalsPot(kit: Kit): void {
  const [x, surface, z] = OTHER_POTS.rival;
  const copper = { gloss: 1.3, sides: 24 };
  kit.group({ at: [x, 0, z] }, () => {
    repeat(3, (_, angle) =>
      kit.tube([around(angle + 1, 0.36, 0.55), around(angle + 1, 0.5, 0.25), around(angle + 1, 0.52, 0)], 0.035, BRASS),
    );
    kit.lathe(
      [0, 0.36, 0.36, 0.42, 0.54, 0.7, 0.46, 1, 0.47, surface + 0.03],
      gradient('#8a3c20', '#e8884c', 0.4, 0.9),
      copper,
    );
    kit.ring(0.48, 0.045, '#e8e8f0', { ...copper, at: [0, surface + 0.03, 0], turn: FLAT });
    kit.disc(0.46, '#58b8ff', { at: [0, surface, 0], turn: FLAT, glow: 1.3 });
    kit.ring(0.11, 0.02, BRASS, { at: [0, 0.74, 0.55], gloss: 1 });
    kit.disc(0.1, CREAM, { at: [0, 0.74, 0.555], glow: 0.4 });
    kit.patch(0.015, 0.08, IRON, { at: [0.015, 0.77, 0.56], turn: [0, 0, -0.5] });
    kit.cylinder(0.1, 0.16, 0.12, BRASS, { at: [0, 0.06, 0], gloss: 1 });
    kit.flame([0, 0.1, 0.05], 0.34, false);
    kit.lamp([0, 1.6, 0.2], '#58b8ff', 0.9, 0.8);
  });
}

/** A saucepan on a stool. */
function guestsPot(kit: Kit): void {
  const [x, surface, z] = OTHER_POTS.guest;
  kit.group({ at: [x, 0, z] }, () => {
    for (const side of SIDES)
      kit.box([0.07, 0.42, 0.4], WOOD, { at: [side * 0.22, 0.21, 0], turn: [0, 0, side * 0.15] });
    kit.box([0.62, 0.07, 0.5], WOOD, { at: [0, 0.43, 0] });
    kit.cylinder(0.25, 0.22, 0.22, '#c8d8e0', { at: [0, surface - 0.115, 0], sides: 14, gloss: 1 });
    kit.ring(0.25, 0.022, '#3c68b0', { at: [0, surface, 0], turn: FLAT, sides: 14 });
    kit.disc(0.24, '#b0d040', { at: [0, surface, 0], turn: FLAT, glow: 0.9 });
    kit.box([0.4, 0.04, 0.07], IRON, { at: [0.43, surface, 0], turn: [0, 0, 0.2] });
  });
}

export function platform(kit: Kit, theme: Theme): void {
  for (const part of [deck, poles, benches, judgesTable, rivalsPot, guestsPot]) part(kit, theme);
}
