/** The cauldron, its fire pit and its spoon, each built about the middle of the pit. */
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { BRASS, IRON, PALE_WOOD, STONE, WHITE, WINE } from '#render/models/palette.ts';

const EMBLEM: Placement = { at: [0, 0.9, 0.945], turn: [0.14, 0, 0] };

export function firePit(kit: Kit): void {
  const { dice } = kit;
  const ember = gradient('#ff5a10', '#2a0c0c', -0.02, 0.07);
  kit.cylinder(0.95, 0.95, 0.08, '#8a2410', { at: [0, 0.05, 0], sides: 16, glow: 0.7 });
  repeat(14, (_, angle) => {
    kit.box([0.42, 0.2, 0.26], dice.vary(STONE, 0.07), {
      at: around(angle, 0.98, 0.11),
      turn: [0, angle + dice.jitter(0.1), 0],
      bevel: 0.08,
      warp: 0.02,
    });
  });
  repeat(26, (_, angle) =>
    kit.ball(0.085, ember, { at: around(angle, dice.between(0.5, 0.78), 0.13), glow: 1.8, sides: 5 }),
  );
  repeat(10, (_, angle) => {
    kit.flame(around(angle, 0.56, 0.1), dice.between(0.5, 0.62), true);
    kit.flame(around(angle + HALF_TURN / 10, 0.74, 0.1), dice.between(0.3, 0.45), true);
  });
  kit.lamp([0, 0.4, 1.4], 'fire', 2.4, 0.7);
}

export function cauldron(kit: Kit): void {
  const belly = [0, 0.38, 0.5, 0.42, 0.86, 0.7, 0.95, 1.02, 0.86, 1.3, 0.77, 1.42, 0.8, 1.5];
  kit.lathe(belly, gradient('#3a2226', '#22263c', 0.4, 0.9), { sides: 40, steps: 20, gloss: 0.45, mottle: 0.12 });
  kit.ring(0.82, 0.085, '#34384e', { at: [0, 1.51, 0], turn: FLAT, gloss: 1, sides: 40 });
  kit.ring(0.915, 0.028, BRASS, { at: [0, 1.2, 0], turn: FLAT, gloss: 1, sides: 40 });
  repeat(18, (_, angle) => kit.ball(0.028, BRASS, { at: around(angle, 0.85, 1.32), gloss: 1 }));
  repeat(4, (_, angle) => {
    kit.tube(
      [
        [0, 0.65, 0.65],
        [0, 0.42, 0.82],
        [0, 0.2, 0.76],
        [0, 0.1, 0.86],
      ],
      (along) => 0.13 - 0.06 * along,
      IRON,
      {
        turn: [0, angle + HALF_TURN / 4, 0],
        sides: 8,
        gloss: 0.6,
      },
    );
  });
  for (const side of SIDES) {
    kit.ball(0.09, BRASS, { at: [side * 0.93, 1.22, 0], gloss: 1 });
    kit.ring(0.17, 0.035, BRASS, {
      at: [side * 1.01, 1.06, 0],
      turn: [-side * 0.2, QUARTER_TURN - side * 0.5, 0],
      gloss: 1,
      sides: 18,
    });
  }
  kit.group(EMBLEM, () => {
    kit.ring(0.17, 0.018, BRASS, { gloss: 1, sides: 20, glow: 0.2 });
    for (const side of SIDES) {
      kit.slab(star(0.06, 4, 0.35), 0.02, BRASS, {
        at: [side * 0.32, 0, -0.055],
        turn: [0, side * 0.33, 0],
        glow: 0.3,
      });
    }
  });
  kit.lamp([0, 2, 0], 'brew', 4, 1.2, 0.3);
}

/** The parts of the cauldron that take the brew's colour. */
export function brewGlow(kit: Kit): void {
  kit.lathe([0.76, 1.5, 0.72, 1.3], '#707070', { sharp: true, sides: 32, glow: 0.6, dye: 'tint' });
  kit.slab(star(0.14, 4, 0.32), 0.02, WHITE, { ...EMBLEM, glow: 1.8, dye: 'tint' });
}

export function spoon(kit: Kit): void {
  const wood = { sides: 8, shadowless: true, glow: 0.45 };
  kit.tube(
    [
      [0.25, 1.3, -0.15],
      [0.56, 1.85, -0.33],
      [0.8, 2.3, -0.47],
    ],
    (along) => 0.04 + along * 0.012,
    PALE_WOOD,
    wood,
  );
  kit.ball(0.075, PALE_WOOD, { ...wood, at: [0.8, 2.3, -0.47] });
  kit.ball(0.066, WINE, { ...wood, at: [0.72, 2.15, -0.425] });
}
