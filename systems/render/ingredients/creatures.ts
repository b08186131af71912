/** Ingredients that are, or came from, an animal. */
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, INK, WHITE } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';

export function wishbone(kit: Kit): void {
  const bone = gradient('#e0b888', '#fff4dc', -0.4, 0.2);
  kit.group({ turn: [0, 0, 0.2] }, () => {
    for (const side of SIDES) {
      const prong: Triple[] = [
        [0, 0.26, 0],
        [side * 0.17, 0.1, 0],
        [side * 0.28, -0.14, 0],
        [side * 0.25, -0.38, 0],
      ];
      kit.tube(prong, (along) => 0.065 - 0.02 * Math.sin(along * HALF_TURN), bone, { sides: 10, gloss: 0.5 });
      for (const knuckle of SIDES)
        kit.ball(0.062, '#f0d8b0', { at: [side * 0.25 + knuckle * 0.04, -0.4, 0], sides: 10 });
      kit.ring(0.07, 0.026, '#e0385a', { at: [side * 0.11, 0.27, 0.07], scale: [1.2, 0.7, 1] });
    }
    kit.ball(0.08, CREAM, { at: [0, 0.36, 0], scale: [1, 1.7, 0.8], sides: 12 });
    kit.ball(0.045, '#e0385a', { at: [0, 0.27, 0.09] });
  });
  twinkle(kit, [0.04, -0.14, 0], 0.11, '#ffd860');
}

export function reefSponge(kit: Kit): void {
  pairs([0.02, 0.82, 0.5, 0.6, -0.48, 0.66, -0.1, 0.38]).forEach(([lean, height], chimney) => {
    kit.group({ at: [-lean * 0.16, -0.4, chimney * 0.07], turn: [0.3, 0, lean] }, () => {
      kit.lathe([0.08, 0, 0.14, height * 0.45, 0.125, height], gradient('#e86a20', '#ffd040', 0, height), {
        mottle: 0.12,
      });
      kit.ring(0.1, 0.035, '#ffe070', { at: [0, height, 0], turn: FLAT, sides: 16 });
      kit.disc(0.1, '#6a2410', { at: [0, height, 0], turn: FLAT });
      repeat(12, (pore) => {
        const angle = pore * GOLDEN_ANGLE;
        kit.ball(0.026, '#b04c14', {
          at: around(angle, 0.132, height * (0.35 + pore * 0.045)),
          turn: [0, angle, 0],
          scale: [1, 1.2, 0.4],
        });
      });
    });
  });
  for (const x of [-0.22, -0.08, 0.08, 0.22])
    kit.ball(0.1, kit.dice.vary('#38a8b8'), { at: [x, -0.42, 0.22], scale: [1, 0.7, 1] });
}

export function echoShell(kit: Kit): void {
  kit.group({ at: [-0.06, 0, 0], turn: [0, 0, 0.7] }, () => {
    repeat(4, (whorl) => {
      const radius = 0.27 * 0.66 ** whorl;
      const y = 0.52 - 0.5 * 0.62 ** whorl;
      kit.ball(radius, whorl % 2 ? '#f0a888' : '#fde8d0', {
        at: [0, y, 0],
        scale: [1, 0.75, 1],
        gloss: 0.8,
        sides: 18,
      });
      repeat(8, (_, angle) =>
        kit.cylinder(0, radius * 0.2, radius * 0.5, CREAM, {
          at: around(angle, radius, y + radius * 0.25),
          turn: [1.1, angle, 0],
        }),
      );
    });
    kit.lathe([0, -0.52, 0.08, -0.38, 0.22, -0.16, 0.265, 0.02], gradient('#e89070', '#fde8d0', -0.5, 0), {
      gloss: 0.8,
    });
    kit.group({ at: [0.08, -0.17, 0.2], turn: [0.3, 0.35, -0.25], scale: [0.62, 1.15, 1] }, () => {
      kit.ring(0.2, 0.04, '#ffd8d0', { sides: 20, gloss: 1 });
      kit.disc(0.2, ({ x, y }) => blend('#8a2050', '#ff8aa0', Math.hypot(x, y) * 5), { at: [0, 0, 0.02], glow: 0.3 });
    });
  });
  for (const radius of [0.14, 0.24])
    kit.ring(radius, 0.016, '#90e8ff', { at: [0.2, 0.14, 0.2], turn: [0, 0, -0.1], arc: 1.4, glow: 1.2 });
}

export function moonSnail(kit: Kit): void {
  const flesh = '#f0d8a8';
  const body = (along: number) => 0.02 + 0.1 * Math.min(1, along * 2.2);
  kit.tube(
    [
      [-0.48, -0.36, 0],
      [-0.1, -0.32, 0],
      [0.24, -0.28, 0],
      [0.33, -0.02, 0.04],
    ],
    body,
    flesh,
    { sides: 12, steps: 18, gloss: 0.8 },
  );
  kit.ball(0.135, flesh, { at: [0.33, 0, 0.04], gloss: 0.8, sides: 16 });
  for (const side of SIDES) {
    const tip: Triple = [0.33 + side * 0.1, 0.27, 0.04];
    kit.tube([[0.33 + side * 0.04, 0.08, 0.04], tip], 0.017, flesh);
    kit.ball(0.036, '#ffe070', { at: tip, glow: 0.8 });
    kit.ball(0.022, INK, { at: [0.33 + side * 0.055, 0.03, 0.16], scale: [1, 1.3, 0.6] });
  }
  kit.ring(0.03, 0.008, INK, { at: [0.33, -0.02, 0.175], turn: [0, 0, HALF_TURN], arc: HALF_TURN });
  kit.group({ at: [-0.1, 0.02, 0] }, () => {
    kit.ball(0.32, gradient('#3a3898', '#7a78f0', -0.3, 0.3), { scale: [1, 1, 0.6], gloss: 1.2 });
    const spiral = Array.from({ length: 28 }, (_, step): Triple => {
      const radius = 0.02 + step * 0.0102;
      return [Math.cos(step * 0.5) * radius, Math.sin(step * 0.5) * radius, 0.6 * Math.sqrt(0.32 ** 2 - radius ** 2)];
    });
    kit.tube(spiral, 0.02, '#fff0b8', { glow: 0.8 });
  });
}

export function phoenixFeather(kit: Kit): void {
  const bendAt = (along: number): Triple => [0.14 * along * along, -0.36 + along * 0.72, 0];
  kit.group({ turn: [0, 0, -0.45] }, () => {
    repeat(11, (row) => {
      const along = row / 10;
      const length = 0.2 + 0.16 * Math.sin(along * 2.6);
      const barb = gradient(blend('#c81830', '#ff7a1a', along), blend('#ff7a1a', '#ffe050', along), 0, length);
      for (const side of SIDES) {
        kit.leaf(length, barb, {
          at: bendAt(along),
          turn: [0, side * 0.2, side * (0.85 - along * 0.6) - along * 0.3],
          sides: 6,
          glow: 0.45,
        });
      }
    });
    kit.tube([-0.3, 0.1, 0.5, 1].map(bendAt), (along) => 0.022 - along * 0.014, '#fff0c0', {
      at: [0, 0, 0.04],
      glow: 0.4,
    });
  });
  twinkle(kit, [-0.26, 0.26, 0], 0.1, '#ffb030');
  twinkle(kit, [0.3, -0.24, 0], 0.07, WHITE);
}
