/** The beehive and the mushroom log. Like a planter, each shows one `herb` joint for each herb that is ripe. */
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GREENS, INK, WHITE, WOOD } from '#render/models/palette.ts';
import { PLANTER_HERBS } from '#render/places.ts';

function bee(kit: Kit): void {
  kit.ball(0.05, '#ffc428', { scale: [1.35, 1, 1], glow: 0.3, sides: 10 });
  for (const side of SIDES) {
    kit.ring(0.042, 0.011, INK, { at: [side * 0.022, 0, 0], turn: [0, QUARTER_TURN, 0] });
    kit.leaf(0.09, WHITE, { at: [0, 0.03, 0], turn: [0, 0, side * 0.45], scale: [1.4, 1, 1], glow: 0.6, sides: 6 });
  }
  kit.ball(0.011, INK, { at: [0.052, 0.012, 0.03] });
}

export function beehive(kit: Kit): void {
  kit.cylinder(0.38, 0.36, 0.05, WOOD, { at: [0, 0.025, 0], sides: 18 });
  repeat(7, (coil) => {
    const radius = 0.27 * Math.sqrt(1 - (coil / 6.3) ** 2.6);
    const straw = gradient('#603008', '#c88018', -0.05, 0.05);
    kit.ball(radius + 0.045, (point) => straw(point.setY(point.y * 0.3)), {
      at: [0, 0.09 + coil * 0.085, 0],
      scale: [1, 0.075 / (radius + 0.045), 1],
      sides: 18,
    });
  });
  kit.ring(0.05, 0.016, WOOD, { at: [0, 0.69, 0] });
  kit.ball(0.07, '#3a1c10', { at: [0, 0.33, 0.27], scale: [1, 1.1, 0.5] });
  repeat(PLANTER_HERBS, (herb) => {
    kit.joint(`herb${herb}`, { at: around((herb - 1) * 0.72, 0.37, 0.04) }, () => {
      kit.lathe([0, 0, 0.075, 0.005, 0.1, 0.09, 0.065, 0.17], '#ff7c00', { glow: 0.7, gloss: 1.2, sides: 10 });
      kit.lathe([0.095, 0.14, 0.07, 0.18, 0.075, 0.21, 0, 0.22], '#b01838', { sides: 10 });
    });
  });
  kit.joint('hinge', {}, () => {
    repeat(3, (index, angle) =>
      kit.group({ at: around(angle + 1, 0.36, 0.5 + index * 0.12), turn: [0, angle + 1, 0] }, () => bee(kit)),
    );
  });
}

export function mushroomLog(kit: Kit): void {
  kit.group({ at: [0, 0.17, 0], turn: [0, QUARTER_TURN, 0] }, () => {
    kit.cylinder(0.17, 0.17, 0.9, '#54341e', { turn: FLAT, sides: 12 });
    repeat(11, (_, angle) => {
      const at = [Math.sin(angle) * 0.16, Math.cos(angle) * 0.16, kit.dice.jitter(0.04)] as const;
      kit.box([0.085, 0.04, 0.82], kit.dice.vary('#7a4c2e', 0.07), { at, turn: [0, 0, -angle], warp: 0.015 });
    });
    kit.disc(0.155, '#e0b478', { at: [0, 0, 0.455] });
    for (const radius of [0.05, 0.105]) kit.ring(radius, 0.007, '#a87040', { at: [0, 0, 0.455] });
  });
  repeat(9, (tuft) => {
    const at = [(tuft - 4) * 0.09, 0.32, kit.dice.jitter(0.07)] as const;
    kit.ball(0.09, kit.dice.vary(GREENS[tuft % 2]), { at, scale: [1, 0.5, 1.2], sides: 8 });
  });
  repeat(PLANTER_HERBS, (herb) => {
    kit.group({ at: [(herb - 1) * 0.29, 0.34, 0.03], turn: [0.1, 0, (1 - herb) * 0.2] }, () => {
      kit.ball(0.04, CREAM, { at: [0, 0.03, 0] });
      kit.joint(`herb${herb}`, { scale: herb === 1 ? 1.2 : 1 }, () => {
        kit.cylinder(0.04, 0.055, 0.2, CREAM, { at: [0, 0.1, 0], glow: 0.15 });
        kit.lathe([0, 0.16, 0.15, 0.16, 0.12, 0.25, 0, 0.3], '#e0402e', { gloss: 0.6, glow: 0.2, sides: 14 });
        repeat(6, (_, angle) => kit.ball(0.024, WHITE, { at: around(angle, 0.11, 0.25), glow: 0.3 }));
      });
    });
  });
}
