/** The top of the lift, and what the cellar sends up to stand in the shop. Each stands on its origin. */
import { IcosahedronGeometry } from 'three';
import { faceted } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { downArrow } from '#render/models/outlines.ts';
import { BRASS, GOLD, INK, IRON, OAK, PALE_WOOD, STONE, TEAL, WOOD } from '#render/models/palette.ts';
import { beam } from '#render/shop/room/clutter.ts';

const DECK = 0.58;
const DRAUGHT = '#48f0c0';
const SIDEWAYS = [0, 0, QUARTER_TURN] as const;

/** A round deck, flush with the floor so that customers can walk on it, and its winch. */
export function liftTop(kit: Kit): void {
  kit.disc(DECK, DRAUGHT, { at: [0, 0.02, 0], turn: FLAT, glow: 1.2, sides: 24 });
  repeat(5, (plank) => {
    const z = (plank - 2) * 0.2;
    const length = 2 * Math.sqrt(DECK * DECK - (Math.abs(z) + 0.14) ** 2);
    kit.box([length, 0.04, 0.17], kit.dice.vary(TEAL), { at: [0, 0.025, z], bevel: 0.012 });
  });
  kit.ring(DECK, 0.05, GOLD, { at: [0, 0.03, 0], turn: FLAT, gloss: 1, glow: 0.3 });
  kit.group({ at: [-0.68, 0, 0], turn: [0, 0.3, 0] }, () => {
    beam(kit, [0.17, 1.75, 0.17], [0, 0.87, 0], TEAL);
    kit.ring(0.24, 0.04, GOLD, { at: [0, 0.75, 0.13], gloss: 1, glow: 0.3 });
    repeat(3, (spoke) => {
      kit.cylinder(0.025, 0.025, 0.64, PALE_WOOD, {
        at: [0, 0.75, 0.13],
        turn: [0, 0, (spoke * HALF_TURN) / 3],
        glow: 0.2,
      });
    });
    kit.ball(0.06, IRON, { at: [0, 0.75, 0.15], gloss: 1 });
    beam(kit, [0.46, 0.5, 0.06], [0, 1.42, 0.11], OAK);
    kit.slab(downArrow(0.42), 0.02, DRAUGHT, { at: [0, 1.43, 0.15], glow: 1.2 });
  });
}

function lump(kit: Kit, placement: Placement): void {
  kit.group(placement, () => {
    kit.add(faceted(new IcosahedronGeometry(0.3, 1)), '#68647c', { scale: [1.1, 0.85, 1], mottle: 0.25, warp: 0.04 });
    repeat(5, (nugget, angle) => {
      const at = around(angle, 0.24, 0.06 + (nugget % 2) * 0.1);
      kit.add(faceted(new IcosahedronGeometry(0.1)), '#f09048', { at, gloss: 1, glow: 0.3 });
    });
  });
}

export function ore(kit: Kit): void {
  lump(kit, { at: [-0.08, 0.1, 0] });
  lump(kit, { at: [0.26, -0.02, 0.2], scale: 0.55, turn: [0, 1, 0] });
}

export function foragersBasket(kit: Kit): void {
  repeat(4, (row) =>
    kit.ring(0.3 + row * 0.03, 0.045, kit.dice.vary('#c89858'), { at: [0, 0.05 + row * 0.08, 0], turn: FLAT }),
  );
  kit.disc(0.38, OAK, { at: [0, 0.26, 0], turn: FLAT });
  kit.ring(0.38, 0.03, WOOD, { at: [0, 0.3, 0], arc: HALF_TURN });
  ['#4ce8d0', '#ff6a9a', '#ffb04a'].forEach((colour, cap) => {
    kit.ball(0.16, colour, { at: around(cap * 2.1, 0.18, 0.36), scale: [1, 0.7, 1], glow: 0.4, gloss: 1 });
  });
}

export function minersLamp(kit: Kit): void {
  kit.lathe([0, 0, 0.13, 0, 0.13, 0.09, 0.09, 0.11], BRASS, { sharp: true, gloss: 1 });
  kit.cylinder(0.085, 0.085, 0.18, '#ffd880', { at: [0, 0.2, 0], glow: 2.2 });
  repeat(4, (_, angle) => kit.cylinder(0.01, 0.01, 0.2, IRON, { at: around(angle + 0.6, 0.105, 0.2), sides: 4 }));
  kit.lathe([0.12, 0.29, 0.09, 0.32, 0.08, 0.42, 0, 0.46], BRASS, { sharp: true, gloss: 1 });
  kit.ring(0.06, 0.014, IRON, { at: [0, 0.5, 0] });
}

export function oreChest(kit: Kit): void {
  kit.box([0.8, 0.36, 0.48], WOOD, { at: [0, 0.18, 0], mottle: 0.15 });
  kit.cylinder(0.24, 0.24, 0.79, PALE_WOOD, { at: [0, 0.34, 0], turn: SIDEWAYS, sides: 14 });
  for (const x of [-0.3, 0.3]) {
    kit.cylinder(0.255, 0.255, 0.09, IRON, { at: [x, 0.34, 0], turn: SIDEWAYS, sides: 14, gloss: 0.6 });
    kit.box([0.09, 0.36, 0.51], IRON, { at: [x, 0.18, 0], gloss: 0.6 });
  }
  kit.box([0.14, 0.17, 0.05], GOLD, { at: [0, 0.32, 0.25], gloss: 1 });
  kit.disc(0.025, INK, { at: [0, 0.32, 0.28] });
}

export function ironScales(kit: Kit): void {
  kit.lathe([0, 0, 0.17, 0, 0.15, 0.05, 0.03, 0.1, 0.025, 0.62, 0, 0.62], '#5a5870', { sharp: true, gloss: 0.8 });
  kit.cylinder(0.018, 0.018, 0.56, '#5a5870', { at: [0, 0.58, 0], turn: SIDEWAYS, gloss: 0.8 });
  kit.ball(0.045, BRASS, { at: [0, 0.65, 0], gloss: 1 });
  for (const side of SIDES) {
    kit.group({ at: [side * 0.27, 0.25, 0] }, () => {
      kit.lathe([0, -0.04, 0.09, -0.02, 0.13, 0.02, 0, 0], BRASS, { sharp: true, gloss: 1 });
      repeat(3, (_, angle) => kit.tube([around(angle, 0.12, 0.02), [0, 0.33, 0]], 0.006, IRON, { steps: 1, sides: 4 }));
    });
  }
}

export function wardensHeart(kit: Kit): void {
  kit.lathe([0, 0, 0.2, 0, 0.2, 0.06, 0.11, 0.1, 0.15, 0.2, 0, 0.2], STONE, { sharp: true });
  kit.add(faceted(new IcosahedronGeometry(0.16, 1)), gradient('#ff4a10', '#ffe070', -0.15, 0.15), {
    at: [0, 0.38, 0],
    glow: 1.8,
  });
  repeat(3, (hoop) =>
    kit.ring(0.185, 0.016, IRON, { at: [0, 0.38, 0], turn: [0, hoop + 0.5, 0], sides: 16, gloss: 1 }),
  );
  repeat(5, (_, angle) => kit.cylinder(0, 0.03, 0.1, GOLD, { at: around(angle, 0.07, 0.6), gloss: 1, sides: 5 }));
}
