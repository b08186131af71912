/** The charms of the Whirl build. */
import { Vector3 } from 'three';
import { curve, face, glint } from '#render/ingredients/parts.ts';
import { cork, GLASS } from '#render/ingredients/vessels.ts';
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FULL_TURN, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, CREAM, GOLD, PALE_WOOD, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, cutout, METAL, onDial, rod, rounded, spiral, taper } from '#render/models/strokes.ts';

export function spoonRune(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.55] }, () => {
    rod(kit, [0, 0, 0, 0.2, 0, 0.5], taper(0.04, 0.065), PALE_WOOD, { sides: 8 });
    kit.ring(0.06, 0.035, PALE_WOOD, { at: [0, 0.55, 0] });
    repeat(3, (turn) => band(kit, 0.055, 0.16 + turn * 0.045, 0.022, '#20b0b8'));
    blob(kit, [0, -0.25, 0], [0.24, 0.3, 0.04], '#7a4828');
    kit.ring(0.23, 0.045, PALE_WOOD, { at: [0, -0.25, 0.02], scale: [1, 1.25, 1], sides: 22 });
    kit.tube(spiral(1.75, 0.01, 0.17), 0.024, '#50f0e0', { at: [0, -0.25, 0.045], glow: 1.8, steps: 28 });
  });
}

export function sugarSpinner(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.12] }, () => {
    rod(kit, [0, -0.62, 0, 0.1], 0.035, CREAM);
    repeat(5, (stripe) => band(kit, 0.03, -0.58 + stripe * 0.08, 0.016, '#f04870'));
    kit.group({ at: [0, 0.14, 0.06] }, () => {
      repeat(6, (vane, angle) => {
        kit.group({ turn: [0, 0, angle] }, () => {
          const sail = rounded([0, 0, -0.06, 0.2, 0.03, 0.38, 0.22, 0.37, 0.14, 0.26, 0.11, 0.12]);
          cutout(kit, sail, 0.025, gradient(WHITE, vane % 2 ? '#38c8d0' : '#ff5898', -0.05, 0.25), {
            turn: [0, 0.3, 0],
            gloss: 1,
          });
        });
      });
      kit.ball(0.075, GOLD, { ...METAL, at: [0, 0, 0.04] });
    });
  });
}

export function tideWheel(kit: Kit): void {
  kit.group({ at: [0, 0.06, 0], turn: [0, -0.3, 0] }, () => {
    for (const side of SIDES) kit.ring(0.32, 0.04, PALE_WOOD, { at: [0, 0, side * 0.08], sides: 20 });
    repeat(12, (paddle, angle) => {
      if (paddle % 2) kit.tube([[0, 0, 0.08], onDial(angle, 0.32, 0.08)], 0.024, WOOD, { steps: 1 });
      kit.box([0.05, 0.19, 0.28], '#28a0a0', { at: onDial(angle, 0.36), turn: [0, 0, 0.6 - angle], bevel: 0.012 });
    });
    kit.ball(0.09, BRASS, { ...METAL, at: [0, 0, 0.08] });
  });
  repeat(4, (wave) => {
    const at: Triple = [(wave - 1.5) * 0.23, -0.36, 0.2];
    blob(kit, at, [0.17, 0.11, 0.08], gradient('#1868d0', '#60d0ff', -0.1, 0.15), { gloss: 1.4, glow: 0.3 });
    kit.tube(spiral(0.9, 0.085, 0.03), 0.022, WHITE, { at: [at[0], -0.32, 0.28], glow: 0.4, steps: 9, sides: 4 });
  });
}

export function butterChurn(kit: Kit): void {
  const staves = ({ x, z }: Vector3) => blend(WOOD, '#e0b070', Math.cos(Math.atan2(x, z) * 8) * 0.5 + 0.5);
  kit.group({ turn: [0.1, 0, -0.1] }, () => {
    kit.lathe([0, -0.48, 0.3, -0.48, 0.27, -0.2, 0.21, 0.14, 0, 0.14], staves, { sharp: true });
    band(kit, 0.29, -0.38, 0.028, '#28a0a8');
    band(kit, 0.25, -0.08, 0.028, '#28a0a8');
    blob(kit, [0, 0.15, 0], [0.25, 0.08, 0.25], '#ffdc50', { gloss: 1, glow: 0.3 });
    repeat(7, (drip, angle) =>
      blob(kit, around(angle, 0.215, 0.08), [0.05, 0.07 + (drip % 3) * 0.03, 0.05], '#ffdc50', { glow: 0.3 }),
    );
    rod(kit, [0, 0.1, 0, 0.5], 0.03, PALE_WOOD);
    blob(kit, [0, 0.5, 0], [0.16, 0.042, 0.042], '#c83840');
  });
  blob(kit, [0.3, -0.46, 0.25], [0.2, 0.03, 0.15], WHITE);
  kit.box([0.22, 0.13, 0.14], '#ffdc50', { at: [0.3, -0.37, 0.25], turn: [0, 0.5, 0], glow: 0.25 });
}

export function spinningTop(kit: Kit): void {
  kit.group({ turn: [0.25, 0, -0.3] }, () => {
    const profile = [0, -0.46, 0.07, -0.32, 0.22, -0.19, 0.37, -0.07, 0.39, 0.04, 0.29, 0.13, 0.17, 0.18, 0, 0.21];
    [BRASS, '#20a8b8', CREAM, '#e83848', '#ffd040', '#20a8b8', CREAM].forEach((colour, stripe) =>
      kit.lathe(profile.slice(stripe * 2, stripe * 2 + 4), colour, { sharp: true, sides: 22, gloss: 1 }),
    );
    rod(kit, [0, 0.2, 0, 0.42], 0.04, PALE_WOOD);
    kit.ball(0.075, '#e83848', { at: [0, 0.44, 0], gloss: 1, sides: 12 });
    for (const [radius, y] of pairs([0.44, -0.2, 0.27, -0.36]))
      kit.ring(radius, 0.013, '#b0f8ff', { at: [0, y, 0], turn: [QUARTER_TURN, y * 5 + 1.5, 0], arc: 2.2, glow: 1.2 });
  });
}

export function maelstrom(kit: Kit): void {
  blob(kit, [0, -0.1, -0.06], [0.4, 0.38, 0.12], gradient('#0c2860', '#4898c0', -0.3, 0.4), { gloss: 1.6, glow: 0.3 });
  kit.ring(0.39, 0.028, '#b8ecf8', { at: [0, -0.1, 0], gloss: 1.5, glow: 0.3 });
  kit.lathe([0.16, 0.24, 0.1, 0.32, 0.1, 0.42], '#78c0d8', GLASS);
  cork(kit, 0.11, 0.42);
  const funnel = curve(34, (along) => around(along * 4.2 * FULL_TURN, 0.03 + along * 0.26, along * 0.36 - 0.4));
  kit.tube(funnel, taper(0.025, 0.05), gradient('#1878e0', '#a0fff0', -0.4, 0), {
    at: [0, 0, 0.13],
    scale: [1, 1, 0.4],
    glow: 0.5,
    steps: 60,
    sides: 5,
  });
  kit.group({ at: [0.03, 0.03, 0.24], turn: [0, 0, 0.3] }, () => {
    cutout(kit, [-0.13, 0.03, -0.08, -0.04, 0.08, -0.04, 0.14, 0.04], 0.02, '#c84828');
    cutout(kit, [-0.07, 0.07, 0.09, 0.07, -0.01, 0.23], 0.012, WHITE, { glow: 0.5 });
  });
  glint(kit, [-0.25, 0.1, 0.1], 0.16, -0.7);
}

export function millstone(kit: Kit): void {
  kit.group({ turn: [0, -0.35, 0] }, () => {
    const profile = [0.1, -0.1, 0.42, -0.1, 0.46, -0.06, 0.46, 0.06, 0.42, 0.1, 0.1, 0.1, 0.1, -0.1];
    kit.lathe(profile, '#a8a0b0', { sharp: true, turn: [QUARTER_TURN, 0, 0], sides: 22, mottle: 0.25 });
    repeat(10, (_, angle) =>
      kit.tube(
        [onDial(angle, 0.2, 0.1), onDial(angle + 0.2, 0.31, 0.1), onDial(angle + 0.5, 0.42, 0.1)],
        0.016,
        '#484058',
        { steps: 4, sides: 4 },
      ),
    );
    kit.ring(0.18, 0.03, BRASS, { ...METAL, at: [0, 0, 0.1], sides: 18 });
    blob(kit, [0, 0, 0.12], [0.16, 0.16, 0.13], '#5a4458');
    face(kit, [0, 0.05, 0.245], 0.9, 'asleep');
    blob(kit, [0, 0, 0.27], [0.05, 0.04, 0.05], '#ff8898');
    for (const side of SIDES) blob(kit, [side * 0.14, -0.14, 0.18], [0.07, 0.055, 0.04], '#ffa8a8');
  });
}
