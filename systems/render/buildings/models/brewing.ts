/** What is bought for brewing: the rims of the main cauldron, and the steeping pot. */
import { puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { crescent } from '#render/models/outlines.ts';
import { BRASS, CREAM, IRON, STONE, WHITE } from '#render/models/palette.ts';
import { POTS } from '#render/places.ts';

/** A thick lip that covers the cauldron's own. */
export function copperRim(kit: Kit): void {
  kit.ring(0.83, 0.11, '#b04a18', { at: [0, 0.015, 0], turn: FLAT, glow: 0.55, gloss: 0.7, sides: 44 });
  repeat(16, (_, angle) => kit.ball(0.034, '#ffc090', { at: around(angle, 0.935, 0.02), gloss: 1 }));
}

/** A jewelled coronet that sits on either lip. */
export function silverRim(kit: Kit): void {
  const silver = '#7a80a4';
  kit.ring(0.85, 0.062, silver, { at: [0, 0.115, 0], turn: FLAT, glow: 0.4, gloss: 0.9, sides: 44 });
  repeat(12, (point, angle) => {
    kit.cylinder(0, 0.07, 0.15, silver, {
      at: around(angle, 0.88, 0.21),
      turn: [0.3, angle, 0],
      sides: 4,
      glow: 0.4,
      gloss: 0.9,
    });
    kit.ball(0.036, point % 2 ? '#58b8ff' : '#c078ff', { at: around(angle, 0.915, 0.125), glow: 0.8, sides: 8 });
  });
}

/** A wreath of leaves and rubies that hangs under the other two. */
export function goldRim(kit: Kit): void {
  const gold = '#f0a010';
  const metal = { glow: 0.55, gloss: 1 };
  kit.ring(0.9, 0.06, gold, { ...metal, at: [0, -0.17, 0], turn: FLAT, sides: 44 });
  repeat(12, (_, angle) => {
    kit.group({ at: around(angle, 0.96, -0.2), turn: [-0.12, angle, 0] }, () => {
      for (const splay of [-0.9, 0, 0.9]) {
        kit.leaf(splay ? 0.2 : 0.26, gold, { ...metal, turn: [0, 0, HALF_TURN + splay], scale: [1, 1, 2] });
      }
      kit.ball(0.045, '#f02848', { at: [0, 0, 0.02], glow: 0.7, gloss: 1, sides: 8 });
    });
  });
}

/** Glazed clay on a ring of stones. The moon on its belly and its lining take the figure's tint. */
export function steepingPot(kit: Kit): void {
  const level = POTS.steeping.surface[1];
  kit.cylinder(0.5, 0.5, 0.06, '#38181a', { at: [0, 0.04, 0], sides: 14 });
  repeat(11, (_, angle) => {
    const part = { at: around(angle, 0.56, 0.075), turn: [0, angle, 0], bevel: 0.055, warp: 0.015 } as const;
    kit.box([0.3, 0.15, 0.17], kit.dice.vary(STONE, 0.07), part);
  });
  repeat(3, (_, angle) => {
    const leg = [around(angle + 1, 0.3, 0.42), around(angle + 1, 0.44, 0.24), around(angle + 1, 0.4, 0.06)];
    kit.tube(leg, (along) => 0.075 - along * 0.03, IRON, { gloss: 0.6 });
  });
  const belly = [0, 0.24, 0.3, 0.27, 0.52, 0.45, 0.55, 0.64, 0.46, level - 0.04, 0.47, level + 0.04];
  kit.lathe(belly, gradient('#241c58', '#4a54b0', 0.25, 0.8), { sides: 28, steps: 14, gloss: 0.9, glow: 0.12 });
  kit.lathe([0.45, level + 0.05, 0.43, level - 0.05], '#707070', { sharp: true, glow: 0.6, dye: 'tint' });
  kit.ring(0.485, 0.055, CREAM, { at: [0, level + 0.04, 0], turn: FLAT, gloss: 0.8 });
  repeat(16, (_, angle) => kit.ball(0.02, CREAM, { at: around(angle, 0.52, 0.73), glow: 0.2 }));
  for (const side of SIDES) {
    kit.ring(0.1, 0.028, BRASS, { at: [side * 0.57, 0.68, 0], turn: [0, 0, QUARTER_TURN], gloss: 1 });
  }
  kit.add(puffed(crescent(0.11), 0.015), WHITE, {
    at: [0.02, 0.55, 0.555],
    turn: [0.08, 0, 0.3],
    glow: 1.5,
    dye: 'tint',
  });
  // For its picture; in the room, the live liquid covers this.
  kit.disc(0.44, '#b070ff', { at: [0, level - 0.02, 0], turn: FLAT, glow: 0.9 });
}
