/** The charms of the Still build. */
import { Vector3 } from 'three';
import { twinkle } from '#render/ingredients/minerals.ts';
import { curve, face, glint } from '#render/ingredients/parts.ts';
import { GLASS } from '#render/ingredients/vessels.ts';
import { bent, bevelledBox, polygon, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FULL_TURN, gradient, repeat, SIDES } from '#render/kit/maths.ts';
import { teardrop } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, TWINE, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, gem, METAL, onDial, rod, taper } from '#render/models/strokes.ts';

const COPPER = '#e07838';
const PALE_GLASS = '#a8d8e0';

export function alembic(kit: Kit): void {
  kit.group({ at: [-0.17, 0, 0] }, () => {
    kit.lathe([0, -0.44, 0.22, -0.4, 0.29, -0.2, 0.2, -0.02, 0.09, 0.05, 0.16, 0.17, 0.12, 0.29, 0, 0.38], COPPER, {
      ...METAL,
      sides: 20,
      steps: 22,
    });
    band(kit, 0.285, -0.2, 0.02, GOLD);
    band(kit, 0.1, 0.05, 0.025, GOLD);
    kit.ring(0.075, 0.02, GOLD, { ...METAL, at: [0, -0.2, 0.3] });
    kit.disc(0.075, '#60f0b0', { at: [0, -0.2, 0.31], glow: 1.2 });
  });
  rod(kit, [-0.17, 0.3, -0.08, 0.46, 0.16, 0.44, 0.33, 0.27], 0.035, COPPER, METAL);
  kit.group({ at: [0.33, 0, 0] }, () => {
    kit.tube(
      curve(20, (along) =>
        around(along * 3 * FULL_TURN, 0.09 * Math.min(1, along * 8, (1 - along) * 8), 0.28 - along * 0.36),
      ),
      0.028,
      COPPER,
      { ...METAL, steps: 40, sides: 5 },
    );
    kit.lathe([0, -0.45, 0.13, -0.42, 0.11, -0.3, 0.05, -0.22, 0.06, -0.17], '#48e0a0', {
      gloss: 1.6,
      glow: 0.5,
      sides: 12,
    });
  });
}

export function leechGlass(kit: Kit): void {
  kit.lathe([0, -0.5, 0.22, -0.5, 0.05, -0.43, 0.04, -0.25, 0.08, -0.18], PALE_GLASS, GLASS);
  kit.lathe([0, -0.2, 0.2, -0.14, 0.3, 0.04, 0.3, 0.18], gradient('#780c38', '#f04060', -0.2, 0.2), GLASS);
  kit.lathe([0.3, 0.18, 0.27, 0.32, 0.3, 0.42, 0.26, 0.34, 0, 0.25], PALE_GLASS, GLASS);
  band(kit, 0.3, 0.42, 0.02, GOLD);
  glint(kit, [-0.17, 0.1, 0.26], 0.2, 0.1);
  kit.group({ at: [0.2, 0.02, 0.32], turn: [0, 0, 0.2] }, () => {
    rod(kit, [0, 0.12, 0.06, 0.4], 0.01, TWINE, { turn: [-0.3, 0, 0] });
    kit.box([0.32, 0.24, 0.02], CREAM, { glow: 0.2 });
    rod(kit, [-0.11, -0.05, -0.06, 0.04, 0, -0.04, 0.06, 0.02, 0.1, 0.04], taper(0.015, 0.038), '#385828', {
      at: [0, 0, 0.01],
    });
    kit.ball(0.04, '#385828', { at: [0.1, 0.04, 0.01] });
    kit.ball(0.013, WHITE, { at: [0.105, 0.05, 0.05], glow: 1 });
  });
}

export function retort(kit: Kit): void {
  kit.group({ at: [-0.18, -0.08, 0] }, () => {
    const liquid = ({ y }: Vector3) => (y > 0.1 ? PALE_GLASS : blend('#e06010', '#ffc040', y * 3 + 0.8));
    kit.ball(0.29, liquid, { ...GLASS, glow: 0.35 });
    face(kit, [0, -0.02, 0.29], 1.35);
    kit.ring(0.065, 0.013, INK, { at: [0.1, -0.02, 0.3] });
    rod(kit, [0, 0.14, 0.08, 0.36, 0.3, 0.42, 0.54, 0.24, 0.66, 0.06], taper(0.16, 0.025), PALE_GLASS, {
      gloss: 1.6,
      glow: 0.25,
      sides: 10,
    });
    band(kit, 0.22, -0.22, 0.025, BRASS);
    repeat(3, (_, angle) =>
      kit.tube([around(angle + 1, 0.22, -0.22), around(angle + 1, 0.3, -0.42)], 0.025, BRASS, METAL),
    );
    glint(kit, [-0.13, 0.17, 0.21], 0.13, -0.8);
  });
  kit.add(puffed(teardrop(0.045), 0.03), '#ffb030', { at: [0.49, -0.22, 0], glow: 0.8 });
}

export function angelsShare(kit: Kit): void {
  kit.lathe([0, -0.42, 0.17, -0.42, 0.24, -0.16, 0.19, 0.12, 0, 0.12], gradient(WOOD, '#e0a858', -0.4, 0.1), {
    mottle: 0.2,
    steps: 14,
  });
  for (const y of [-0.33, 0.02]) band(kit, 0.22, y, 0.022, GOLD);
  kit.add(puffed(teardrop(0.045), 0.02), '#ffe070', { at: [0, -0.2, 0.245], glow: 1 });
  for (const side of SIDES)
    repeat(5, (feather) =>
      kit.leaf(0.5 - feather * 0.06, gradient('#c8d0f8', WHITE, 0, 0.25), {
        at: [side * 0.18, -0.1 - feather * 0.02, -feather * 0.01],
        turn: [0, 0, -side * (0.55 + feather * 0.3)],
        sides: 7,
        glow: 0.35,
      }),
    );
  kit.ring(0.16, 0.028, '#ffe060', { at: [0, 0.32, 0], turn: [-1.15, 0, 0], glow: 1.5, sides: 20 });
}

export function sourMash(kit: Kit): void {
  const glaze = ({ y }: Vector3) => (y > -0.02 ? '#a05020' : '#f0dcb0');
  kit.lathe([0, -0.48, 0.29, -0.46, 0.32, -0.2, 0.29, 0.06, 0.11, 0.2, 0.11, 0.3], glaze, {
    sides: 20,
    steps: 22,
    gloss: 1,
  });
  kit.ring(0.12, 0.04, '#a05020', { at: [0.27, 0.12, 0], gloss: 1 });
  for (const [x, y, size] of [
    [0, 0.33, 0.13],
    [-0.12, 0.28, 0.09],
    [0.1, 0.38, 0.08],
    [-0.17, 0.17, 0.07],
    [-0.05, 0.5, 0.05],
    [0.14, 0.54, 0.035],
  ])
    kit.ball(size, '#d8e838', { at: [x, y, 0.06], gloss: 1.2, glow: 0.35, sides: 10 });
  kit.group({ at: [0, -0.23, 0.325] }, () => {
    kit.disc(0.15, '#fff8c0');
    kit.ring(0.15, 0.02, '#f0c010', { sides: 18 });
    repeat(7, (_, angle) =>
      kit.slab(polygon([0, 0.02, 0.04, 0.115, -0.04, 0.115]), 0, '#f8c818', { at: [0, 0, 0.005], turn: [0, 0, angle] }),
    );
  });
}

export function ouroboros(kit: Kit): void {
  const body = curve(17, (along) => onDial(-0.25 - along * (FULL_TURN - 0.45), 0.35));
  const scales = ({ x, y }: Vector3) => blend('#f8e088', '#20a070', (Math.hypot(x, y) - 0.28) * 14);
  kit.tube(body, (along) => 0.11 - along ** 2 * 0.075, scales, { sides: 10, steps: 36, gloss: 1 });
  repeat(10, (spine) => {
    const angle = -0.6 - spine * 0.5;
    kit.cylinder(0, 0.05, 0.11, '#f0a028', {
      at: onDial(angle, 0.48 - spine * spine * 0.0005),
      turn: [0, 0, -angle],
      sides: 5,
    });
  });
  blob(kit, [-0.03, 0.39, 0.02], [0.2, 0.125, 0.13], '#28b078', { gloss: 1, turn: [0, 0, 0.1] });
  blob(kit, [0.01, 0.28, 0.02], [0.15, 0.045, 0.09], '#f8e088', { turn: [0, 0, -0.25] });
  kit.ball(0.06, WHITE, { at: [-0.06, 0.43, 0.11], sides: 10 });
  kit.ball(0.035, INK, { at: [-0.045, 0.43, 0.15] });
  gem(kit, [0, -0.02, 0], 0.11, '#ff9030', { scale: [0.8, 1.2, 0.8] });
}

export function leadWeight(kit: Kit): void {
  const turning = ({ x, y }: Vector3) => blend('#707898', GOLD, (x * 0.8 - y - 0.14) * 6);
  const block = bent(bevelledBox([0.72, 0.58, 0.46], 0.06, 0.07), (point) => {
    point.x *= 1 - point.y * 0.65;
  });
  kit.group({ at: [0, -0.14, 0], turn: [0.1, -0.25, 0] }, () => {
    kit.add(block, turning, { gloss: 0.9 });
    kit.ring(0.14, 0.045, '#8890b0', { ...METAL, at: [0, 0.39, 0], sides: 16 });
    face(kit, [-0.03, 0.08, 0.24], 1.5, 'asleep');
  });
  twinkle(kit, [0.38, -0.16, 0.35], 0.12, '#fff0a0');
}
