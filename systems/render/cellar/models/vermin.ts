/** The cellar's smaller creatures. Each stands on its origin and faces the viewer, looking up toward the camera. */
import { SphereGeometry } from 'three';
import { onBall, pointedEars, whiskers } from '#render/customers/models/anatomy.ts';
import { overBall } from '#render/ingredients/parts.ts';
import { polygon, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, FULL_TURN, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Placement } from '#render/kit/model.ts';
import { BRASS, CREAM, INK, IRON, WHITE, WOOD } from '#render/models/palette.ts';

const PINK = '#f29a9a';
const LOOKING_UP: Placement = { turn: [-0.45, 0, 0] };

/** Big cross eyes on a ball of this radius. */
function glare(kit: Kit, radius: number, size: number, white = WHITE): void {
  kit.joint('eyes', {}, () => {
    for (const side of SIDES) {
      kit.group(onBall(radius, side * size * 1.3, size * 0.3), () => {
        kit.ball(size, white, { scale: [0.9, 1.1, 0.45], glow: 0.5, sides: 12 });
        kit.ball(size * 0.55, INK, {
          at: [-side * size * 0.15, -size * 0.1, size * 0.3],
          scale: [1, 1.15, 0.5],
          sides: 10,
        });
        kit.ball(size * 0.18, WHITE, { at: [-size * 0.25, size * 0.15, size * 0.6], glow: 2 });
        const brow = { at: [0, size, size * 0.35], turn: [0, 0, QUARTER_TURN + side * 0.45], sides: 5 } as const;
        kit.cylinder(size * 0.24, size * 0.24, size * 2, INK, brow);
      });
    }
  });
}

function feet(kit: Kit, [x, z]: readonly [number, number], size: number, colour: string): void {
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftLeg' : 'rightLeg', { at: [side * x, size * 2, z] }, () => {
      kit.ball(size, colour, { at: [0, -size * 1.4, 0.04], scale: [1, 0.65, 1.4], sides: 8 });
    });
  }
}

export function slime(kit: Kit): void {
  const jam = gradient('#a81848', '#ff5c84', 0, 0.7);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0, 0.48, 0.03, 0.5, 0.2, 0.38, 0.52, 0.16, 0.7, 0, 0.73], jam, { gloss: 1, glow: 0.2, sides: 20 });
    repeat(5, (_, angle) =>
      kit.ball(0.14, '#b82050', { at: around(angle + 0.6, 0.45, 0.04), scale: [1, 0.5, 1], gloss: 1 }),
    );
    kit.group({ ...LOOKING_UP, at: [0, 0.24, 0] }, () => {
      glare(kit, 0.46, 0.105);
      kit.group(onBall(0.48, 0, -0.13), () => kit.ball(0.06, '#5a0c28', { scale: [1.3, 0.7, 0.4] }));
    });
    // The jar's cloth lid, worn as a hat.
    kit.group({ at: [0.08, 0.7, -0.08], turn: [-0.2, 0, -0.3] }, () => {
      kit.lathe([0.25, -0.05, 0.17, 0.02, 0.17, 0.09, 0, 0.1], CREAM, { sharp: true, sides: 10 });
      kit.ring(0.175, 0.022, '#4a7fa0', { at: [0, 0.03, 0], turn: FLAT });
    });
  });
}

export function rat(kit: Kit): void {
  const fur = '#9a90b0';
  feet(kit, [0.17, 0], 0.08, PINK);
  kit.joint('body', { at: [0, 0.28, 0] }, () => {
    kit.ball(0.27, fur, { at: [0, 0, -0.1], scale: [1, 0.9, 1.25] });
    kit.joint('tail', { at: [0, -0.05, -0.4] }, () => {
      const curl = [0, 1, 2, 3].map((step) => [Math.sin(step * 2) * 0.1, step * 0.08, -step * 0.15] as const);
      kit.tube(curl, (along) => 0.045 - along * 0.03, PINK);
    });
    kit.joint('head', { at: [0, 0.15, 0.2], turn: [-0.25, 0, 0] }, () => {
      kit.ball(0.22, fur, { sides: 14 });
      kit.cylinder(0.03, 0.13, 0.2, '#d8d0e0', { at: [0, -0.07, 0.24], turn: [QUARTER_TURN, 0, 0] });
      kit.ball(0.045, '#e0506a', { at: [0, -0.06, 0.35], gloss: 1 });
      whiskers(kit, [0.06, -0.07, 0.28], CREAM);
      kit.group({ turn: [-0.3, 0, 0] }, () => glare(kit, 0.21, 0.065));
      for (const side of SIDES) {
        kit.ball(0.14, fur, { at: [side * 0.2, 0.19, -0.04], scale: [1, 1, 0.35] });
        kit.ball(0.1, PINK, { at: [side * 0.2, 0.19, -0.005], scale: [1, 1, 0.25] });
      }
    });
  });
}

export function beetle(kit: Kit): void {
  const chitin = '#3458b0';
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftLeg' : 'rightLeg', { at: [side * 0.35, 0.3, 0] }, () => {
      for (const z of [-0.35, -0.08, 0.2]) {
        const leg = [0, 0.22, 0.3].map((out, knee) => [side * out, [0, 0, -0.3][knee], z] as const);
        kit.tube(leg, 0.045, '#283870', { steps: 4, sides: 5 });
      }
    });
  }
  kit.joint('body', { at: [0, 0.48, 0] }, () => {
    kit.group({ at: [0, 0, -0.15], turn: [QUARTER_TURN, 0, 0] }, () => {
      const staves = ({ x, z }: { x: number; z: number }) => (Math.sin(Math.atan2(x, z) * 8) > 0 ? WOOD : '#c08a50');
      kit.lathe([0, -0.42, 0.32, -0.42, 0.42, -0.15, 0.42, 0.15, 0.32, 0.42, 0, 0.42], staves, {
        sharp: true,
        sides: 27,
      });
      for (const y of [-0.24, 0.24]) kit.ring(0.4, 0.035, IRON, { at: [0, y, 0], turn: FLAT, gloss: 0.6, sides: 20 });
    });
    kit.joint('head', { ...LOOKING_UP, at: [0, -0.08, 0.38] }, () => {
      kit.ball(0.28, chitin, { gloss: 1 });
      glare(kit, 0.27, 0.08, '#ffe890');
      const horn = [0, 1, 2].map((step) => [0, -0.14 + step * step * 0.05, 0.22 + step * 0.17] as const);
      kit.tube(horn, (along) => 0.09 * (1 - along) + 0.01, BRASS, { gloss: 1 });
    });
  });
}

export function toadstool(kit: Kit): void {
  feet(kit, [0.15, 0.02], 0.1, '#c8a878');
  kit.joint('body', { at: [0, 0.1, 0] }, () => {
    kit.lathe([0, 0, 0.27, 0.03, 0.29, 0.25, 0.22, 0.6, 0, 0.66], '#f0e0c0');
    kit.group({ at: [0, 0.32, 0], turn: [-0.25, 0, 0] }, () => {
      glare(kit, 0.27, 0.075);
      kit.ring(0.055, 0.028, '#8a3c6a', { at: [0, -0.14, 0.28] });
    });
    kit.joint('head', { at: [0, 0.62, -0.12], turn: [-0.6, 0, 0] }, () => {
      kit.lathe([0, -0.02, 0.44, -0.03, 0.46, 0.08, 0.3, 0.28, 0, 0.36], gradient('#5a2c9a', '#a858e0', 0, 0.3), {
        gloss: 0.6,
      });
      repeat(6, (_, angle) => {
        kit.ball(0.085, '#c8f050', {
          at: around(angle, 0.31, 0.26),
          turn: [0.7, angle, 0],
          scale: [1, 0.35, 1],
          glow: 0.6,
        });
      });
    });
  });
}

export function bat(kit: Kit): void {
  const fur = '#6a4aa0';
  kit.joint('body', { ...LOOKING_UP, at: [0, 0.85, 0] }, () => {
    kit.ball(0.26, fur);
    pointedEars(kit, [0.16, 0.28, 0], 1.3, fur, PINK);
    glare(kit, 0.25, 0.075, '#ffe890');
    for (const side of SIDES) {
      kit.cylinder(0.028, 0, 0.09, WHITE, { at: [side * 0.06, -0.14, 0.23], sides: 5, glow: 0.4 });
      kit.joint(side < 0 ? 'leftWing' : 'rightWing', { at: [side * 0.18, 0, -0.05] }, () => {
        const web = polygon([
          0, 0.1, 0.28, 0.26, 0.62, 0.04, 0.46, -0.03, 0.4, -0.17, 0.24, -0.08, 0.13, -0.2, 0, -0.1,
        ]);
        kit.add(puffed(web, 0.025), '#c8509a', { turn: [0, side < 0 ? FULL_TURN / 2 : 0, 0] });
      });
    }
  });
}

export function puffer(kit: Kit): void {
  feet(kit, [0.18, 0.05], 0.1, '#6a8a30');
  kit.joint('body', { at: [0, 0.48, 0] }, () => {
    kit.add(new SphereGeometry(0.4, 14, 10), gradient('#f0e8a0', '#98c830', -0.2, 0.3));
    kit.group({ turn: [1.2, 0, 0] }, () => {
      overBall(kit, 0.42, 22, (spike) => spike > 5 && kit.cylinder(0, 0.06, 0.16, '#8a4ab8', { sides: 5 }));
    });
    kit.group(LOOKING_UP, () => {
      glare(kit, 0.39, 0.09);
      for (const side of SIDES) kit.group(onBall(0.36, side * 0.2, -0.13), () => kit.ball(0.1, '#f0a880'));
      kit.group(onBall(0.4, 0, -0.13), () => kit.ring(0.035, 0.018, '#7a3a3a'));
    });
  });
}
