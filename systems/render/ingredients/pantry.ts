/** Spices, beans and other things from the larder. */
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, FULL_TURN, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, GOLD, INK, OAK, TWINE, WHITE } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';
import { curve, face, flatPath, greenLeaf, overBall } from './parts.ts';
import { bow } from './plants.ts';

export function cinnamonScroll(kit: Kit): void {
  const bark = '#a85428';
  const quill = (at: Triple, lean: number) =>
    kit.group({ at, turn: [0.45, 0, lean] }, () => {
      kit.cylinder(0.085, 0.085, 0.8, kit.dice.vary(bark), { sides: 14, mottle: 0.2 });
      kit.box([0.02, 0.8, 0.02], '#602810', { at: [0.03, 0, 0.078] });
      kit.disc(0.085, '#48200c', { at: [0, 0.402, 0], turn: FLAT });
      kit.tube(
        curve(18, (along) => around(along * 12, 0.015 + along * 0.065, 0.405)),
        0.012,
        '#e09858',
      );
    });
  kit.group({ turn: [0, 0, -0.6] }, () => {
    quill([-0.14, -0.03, -0.03], 0.08);
    quill([0.14, -0.05, -0.03], -0.08);
    quill([0, 0.04, 0.06], 0);
    kit.cylinder(0.25, 0.25, 0.2, CREAM, { at: [0, -0.06, 0.02], scale: [1, 1, 0.7], sides: 18 });
    kit.ball(0.08, '#c82838', { at: [0, -0.06, 0.2], scale: [1, 1, 0.4], gloss: 0.8, sides: 12 });
    kit.slab(star(0.05), 0, GOLD, { at: [0, -0.06, 0.235] });
  });
}

export function coffeeBean(kit: Kit): void {
  const bean = (at: Triple, lean: number, scale: number, roast: string) =>
    kit.group({ at, turn: [0, 0, lean], scale }, () => {
      kit.ball(0.27, roast, { scale: [1, 1.35, 0.55], gloss: 1 });
      const crease = curve(9, (along) => {
        const y = (along - 0.5) * 0.68;
        return [Math.sin(along * FULL_TURN) * 0.025, y, 0.148 * Math.sqrt(1 - (y / 0.365) ** 2)];
      });
      kit.tube(crease, (along) => 0.005 + 0.018 * Math.sin(along * HALF_TURN), '#28100a');
    });
  bean([0.3, -0.28, -0.1], -1, 0.6, '#a06030');
  bean([-0.07, -0.06, 0], 0.2, 1, '#7a4020');
  for (const side of SIDES) {
    kit.ball(0.085, WHITE, {
      at: [-0.085 + side * 0.115, 0.02 + side * 0.025, 0.12],
      scale: [1, 1.1, 0.5],
      glow: 0.3,
      sides: 14,
    });
    kit.ball(0.022, INK, { at: [-0.085 + side * 0.115, 0.02 + side * 0.025, 0.16] });
    kit.tube(flatPath([0, 0, 0.04, 0.07, 0, 0.14, 0.04, 0.21]), 0.014, CREAM, {
      at: [0.27 + side * 0.06, 0.14 - side * 0.05, 0],
      glow: 0.7,
    });
  }
}

export function crabApple(kit: Kit): void {
  const shell = '#e04030';
  kit.lathe(
    [0, -0.26, 0.14, -0.29, 0.29, -0.05, 0.25, 0.17, 0.1, 0.22, 0, 0.16],
    gradient('#c8d040', shell, -0.3, 0.02),
    { sides: 24, steps: 18, gloss: 1 },
  );
  kit.tube(flatPath([0, 0.16, 0.01, 0.28, 0.05, 0.36]), 0.018, OAK);
  greenLeaf(kit, [0.01, 0.27, 0], 0.22, 0.9);
  face(kit, [0, 0, 0.29], 1.1, 'cross');
  for (const side of SIDES) {
    kit.tube(flatPath([side * 0.25, -0.04, side * 0.39, 0, side * 0.42, 0.13]), 0.028, shell);
    for (const jaw of SIDES)
      kit.leaf(0.22, shell, {
        at: [side * 0.42, 0.1, 0],
        turn: [0, 0, jaw * 0.4],
        scale: [0.9, 1, 3],
        sides: 8,
        gloss: 1,
      });
    repeat(3, (leg) =>
      kit.tube(
        flatPath([
          side * 0.15,
          -0.2,
          side * (0.24 + leg * 0.06),
          -0.26 + leg * 0.045,
          side * (0.23 + leg * 0.09),
          -0.42 + leg * 0.04,
        ]),
        (along) => 0.026 - along * 0.014,
        '#e87038',
      ),
    );
  }
}

export function firecrackerPod(kit: Kit): void {
  kit.group({ at: [-0.08, -0.08, 0], turn: [0, 0, -0.6] }, () => {
    for (const side of SIDES)
      kit.ball(0.12, gradient('#388030', '#88c040', -0.1, 0.1), {
        at: [side * 0.1, -0.04, -0.02],
        scale: [0.9, 3.8, 0.9],
        gloss: 0.5,
        sides: 16,
      });
    repeat(4, (cracker) => {
      kit.group(
        { at: [0, -0.27 + cracker * 0.16, 0.1], turn: [0, 0, QUARTER_TURN + (cracker % 2 ? 0.2 : -0.2)] },
        () => {
          kit.cylinder(0.068, 0.068, 0.26, '#e82020', { sides: 12, gloss: 0.6 });
          for (const end of SIDES)
            kit.cylinder(0.072, 0.072, 0.03, GOLD, { at: [0, end * 0.1, 0], sides: 12, glow: 0.3 });
        },
      );
    });
    kit.tube(flatPath([0, 0.3, -0.04, 0.44, 0.02, 0.56]), 0.014, TWINE);
    kit.slab(star(0.17, 8, 0.45), 0, '#ff7820', { at: [0.02, 0.58, 0.03], glow: 1.4 });
    twinkle(kit, [0.02, 0.58, 0.04], 0.11, '#fff0a0');
  });
}

export function blackGarlic(kit: Kit): void {
  const skin = gradient('#201828', '#806890', -0.2, 0.25);
  repeat(8, (_, angle) =>
    kit.tube(
      [around(angle, 0.06, -0.38), around(angle, 0.19, -0.18), around(angle, 0.09, 0.08), around(angle, 0.01, 0.26)],
      (along) => 0.025 + 0.135 * Math.sin(along ** 0.7 * HALF_TURN),
      skin,
      { sides: 10, steps: 14, gloss: 0.8 },
    ),
  );
  kit.tube(flatPath([0, 0.12, 0.01, 0.3, 0.08, 0.44]), (along) => 0.07 - along * 0.04, '#d8c0b0', { sides: 8 });
  repeat(7, (root) =>
    kit.tube(flatPath([0, -0.36, (root - 3) * 0.03, -0.44, (root - 3) * 0.055, -0.48], 0.08), 0.01, TWINE),
  );
  for (const side of SIDES)
    kit.tube(flatPath([0, 0, 0.04, 0.08, -0.02, 0.16, 0.03, 0.25]), 0.015, '#a8e050', {
      at: [side * 0.3, 0.1, 0],
      glow: 0.8,
    });
}

export function bottomlessGourd(kit: Kit): void {
  kit.group({ at: [-0.1, -0.03, 0], turn: [0, 0, -0.55] }, () => {
    kit.lathe(
      [0, -0.44, 0.2, -0.38, 0.28, -0.2, 0.12, 0.03, 0.18, 0.18, 0.07, 0.34, 0.075, 0.42],
      gradient('#c86820', '#f8d060', -0.4, 0.3),
      { sides: 24, steps: 26, gloss: 0.9 },
    );
    kit.ring(0.125, 0.025, '#d02840', { at: [0, 0.04, 0], turn: FLAT });
    bow(kit, [0, 0.04, 0.15], '#d02840');
    for (const side of SIDES)
      kit.ring(0.055, 0.015, '#603018', { at: [side * 0.055, -0.2, 0.275], turn: [0, side * 0.2, 0] });
  });
  const water = { glow: 0.8, gloss: 1 };
  kit.tube(flatPath([0.1, 0.3, 0.23, 0.38, 0.36, 0.2, 0.38, -0.38]), 0.04, '#48c8f0', {
    ...water,
    sides: 8,
    steps: 18,
  });
  kit.ball(0.15, '#48c8f0', { ...water, at: [0.36, -0.4, 0], scale: [1, 0.25, 1] });
  twinkle(kit, [0.38, -0.02, 0.06], 0.08);
}

export function sugarMouse(kit: Kit): void {
  const sugar = '#ffa8c8';
  kit.ball(0.28, gradient('#f078a8', '#ffd0e0', -0.25, 0.25), { at: [0.06, -0.14, 0], scale: [1.15, 0.95, 0.9] });
  kit.tube(flatPath([0.34, -0.24, 0.48, -0.12, 0.42, 0.1, 0.33, 0.22, 0.42, 0.32]), 0.014, CREAM);
  kit.group({ at: [-0.17, -0.06, 0.18], turn: [0, -0.35, 0.1] }, () => {
    kit.ball(0.2, sugar, { sides: 18 });
    for (const side of SIDES) {
      kit.ball(0.14, sugar, { at: [side * 0.17, 0.21, -0.04], scale: [1, 1, 0.3], sides: 16 });
      kit.ball(0.09, '#f05890', { at: [side * 0.17, 0.21, -0.01], scale: [1, 1, 0.25] });
      kit.ball(0.06, WHITE, { at: [side * 0.1, -0.28, 0], scale: [1, 0.7, 1.2], sides: 10 });
    }
    face(kit, [0, 0.01, 0.19]);
    kit.ball(0.028, '#d82858', { at: [0, -0.02, 0.21] });
  });
  kit.group({ at: [0.08, -0.14, 0] }, () =>
    overBall(kit, 0.27, 34, () => kit.box([0.025, 0.025, 0.025], WHITE, { glow: 0.7 })),
  );
}
