/** The rival: a heron in a dispenser's coat, with a pince-nez. */
import type { Kit } from '#render/kit/kit.ts';
import { FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, GOLD, INK, WHITE } from '#render/models/palette.ts';
import { arms, blush, buttons, eyes, legs, onBall } from './anatomy.ts';

export function heron(kit: Kit): void {
  const [feathers, slate, coat, bill] = ['#eef0f8', '#38406a', '#56689c', '#f0a830'];
  legs(kit, [0.11, 0.6, 0], bill, INK);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.5, 0.34, 0.5, 0.27, 0.85, 0.23, 1.2, 0, 1.36], coat, { sides: 18 });
    kit.ring(0.26, 0.03, slate, { at: [0, 0.88, 0], turn: FLAT });
    buttons(kit, [0, 1.1, 0.24], 4, BRASS);
    arms(kit, [0.22, 1.18, 0], coat, feathers, 0.07);
    kit.tube(
      [
        [0, 1.25, 0],
        [0, 1.42, 0.05],
        [0, 1.6, 0],
      ],
      0.095,
      feathers,
      { sides: 10 },
    );
    kit.ring(0.13, 0.045, CREAM, { at: [0, 1.33, 0.02], turn: FLAT });
    kit.ball(0.05, '#28b8a8', { at: [0, 1.3, 0.19], gloss: 1.5, glow: 0.4 });
    kit.joint('head', { at: [0, 1.8, 0.03], turn: [-0.24, -0.3, 0] }, () => {
      kit.ball(0.3, gradient(WHITE, feathers, -0.3, 0.1), { sides: 24 });
      kit.ball(0.3, slate, { at: [0, 0.07, -0.06], scale: [1.02, 0.92, 1] });
      repeat(3, (plume) => {
        const turn = [-0.5, 0, -0.6 - plume * 0.4] as const;
        kit.leaf(0.62 - plume * 0.1, slate, { at: [0.08, 0.24, -0.1], turn, scale: [0.55, 1, 2], sides: 6 });
      });
      eyes(kit, { height: 0.01, place: (side) => onBall(0.3, side * 0.125, 0) });
      for (const side of SIDES) {
        blush(kit, onBall(0.3, side * 0.2, -0.11));
        const lens = { at: [side * 0.125, 0, 0.3], turn: [0, side * 0.3, 0] } as const;
        kit.ring(0.095, 0.011, GOLD, { ...lens, glow: 0.3, sides: 16, shadowless: true });
        kit.ring(0.09, 0.013, slate, {
          at: [side * 0.13, 0.06 + side * 0.015, 0.27],
          turn: [0, side * 0.4, HALF_TURN / 4],
          arc: QUARTER_TURN,
        });
      }
      kit.cylinder(0, 0.065, 0.5, bill, { at: [0, -0.15, 0.5], turn: [QUARTER_TURN + 0.25, 0, 0], gloss: 0.6 });
      kit.joint('grin', { at: [0, -0.15, 0.25] }, () =>
        kit.cylinder(0, 0.05, 0.38, '#d87828', { at: [0, -0.1, 0.16], turn: [QUARTER_TURN + 0.6, 0, 0] }),
      );
    });
  });
}
