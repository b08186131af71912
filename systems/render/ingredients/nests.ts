/** What birds and insects leave behind. */
import { LatheGeometry } from 'three';
import { face, greenLeaf } from '#render/ingredients/parts.ts';
import { pairs, smoothProfile } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GOLD, INK, OAK, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, gem, METAL, rod, taper, tongue } from '#render/models/strokes.ts';

export function jayFeather(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.6] }, () => {
    repeat(11, (bar) => {
      const length = 0.13 + Math.sin(((bar + 1) / 12.5) * HALF_TURN) * 0.19;
      for (const side of SIDES) {
        const colour = side > 0 ? '#686078' : ['#2878f0', '#182050', '#a8e0ff'][bar % 3];
        kit.leaf(length, colour, {
          at: [0, bar * 0.068 - 0.32, bar * 0.002],
          turn: [0, 0, side * (0.95 - bar * 0.06)],
          sides: 6,
          gloss: 0.6,
        });
      }
    });
    rod(kit, [0.03, -0.58, 0, -0.2, 0, 0.48], taper(0.022, 0.008), CREAM, { at: [0, 0, 0.04] });
  });
}

export function chrysalis(kit: Kit): void {
  rod(kit, [-0.4, 0.36, 0, 0.44, 0.4, 0.42], 0.035, WOOD);
  greenLeaf(kit, [0.24, 0.42, 0.02], 0.3, -2.4);
  rod(kit, [0, 0.42, 0, 0.28], 0.018, OAK);
  kit.lathe(
    [0, -0.5, 0.14, -0.42, 0.22, -0.18, 0.23, 0.04, 0.13, 0.22, 0, 0.32],
    gradient('#28a078', '#a8f0b0', -0.5, 0.2),
    { gloss: 1.4, glow: 0.2, sides: 20 },
  );
  for (const [radius, y] of pairs([0.19, 0.13, 0.135, 0.21])) band(kit, radius, y, 0.014, '#48b080');
  repeat(16, (_, angle) => kit.ball(0.024, GOLD, { ...METAL, at: around(angle, 0.23, 0.04), glow: 0.4 }));
  face(kit, [0, -0.12, 0.235], 1.05, 'asleep');
}

export function wickMoth(kit: Kit): void {
  for (const side of SIDES) {
    blob(kit, [side * 0.25, 0.06, 0], [0.18, 0.28, 0.025], gradient('#f8d8a0', '#f06820', -0.15, 0.28), {
      turn: [0, 0, -side * 1.05],
    });
    blob(kit, [side * 0.18, -0.22, -0.02], [0.13, 0.2, 0.025], gradient('#e8b880', '#a03820', -0.1, 0.2), {
      turn: [0, 0, -side * 2.4],
    });
    blob(kit, [side * 0.32, 0.1, 0.02], [0.075, 0.075, 0.015], '#602018');
    blob(kit, [side * 0.32, 0.1, 0.03], [0.04, 0.04, 0.015], '#ffe060', { glow: 1.2 });
    rod(kit, [side * 0.03, 0.2, side * 0.07, 0.3, side * 0.13, 0.34], 0.012, INK, { at: [0, 0, 0.05] });
    tongue(kit, [side * 0.13, 0.32, 0.05], 0.2);
  }
  blob(kit, [0, -0.14, 0.04], [0.08, 0.22, 0.08], CREAM);
  kit.ball(0.115, '#fff0d8', { at: [0, 0.11, 0.06] });
  face(kit, [0, 0.12, 0.17], 0.65);
}

export function magpieEgg(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.15] }, () => {
    const shell = smoothProfile([0, -0.4, 0.22, -0.32, 0.31, -0.06, 0.22, 0.27, 0, 0.42], 18);
    ['#202848', WHITE].forEach((colour, half) =>
      kit.add(new LatheGeometry(shell, 12, half * HALF_TURN, HALF_TURN), colour, { gloss: 1.2 }),
    );
    blob(kit, [-0.11, 0.14, 0.25], [0.05, 0.05, 0.02], '#202848', { turn: [-0.35, 0, 0] });
    blob(kit, [0.12, -0.15, 0.275], [0.05, 0.05, 0.02], WHITE, { turn: [0.3, 0, 0] });
  });
  kit.ring(0.25, 0.04, GOLD, { ...METAL, at: [-0.04, -0.36, 0], turn: FLAT, sides: 20 });
  gem(kit, [-0.04, -0.36, 0.3], 0.075, '#38d0c8');
  kit.leaf(0.7, gradient('#202848', '#28a8c0', 0, 0.6), {
    at: [0.18, -0.38, -0.15],
    turn: [0, 0, -0.4],
    scale: [0.6, 1, 1],
    sides: 8,
    gloss: 1,
  });
}
