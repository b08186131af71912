/** The customers with fur, feathers or damp skin: frog, owl, fox and mole. */
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, CREAM, INK, IRON, OAK, TEAL, WINE } from '#render/models/palette.ts';
import {
  arms,
  atShoulders,
  blush,
  buttons,
  eyes,
  eyesAndCheeks,
  legs,
  mouths,
  pointedEars,
  whiskers,
} from './anatomy.ts';

function bowTie(kit: Kit, [x, y, z]: Triple, colour: string): void {
  for (const side of SIDES) kit.ball(0.08, colour, { at: [x + side * 0.085, y, z], scale: [1.2, 0.8, 0.5] });
}

export function frog(kit: Kit): void {
  const [skin, coat] = ['#78b446', '#b4502e'];
  legs(kit, [0.21, 0.48, 0], skin, skin);
  kit.joint('body', { at: [0, 0.27, 0] }, () => {
    kit.ball(0.48, coat, { at: [0, 0.55, 0], scale: [1, 1.1, 0.85] });
    kit.ball(0.36, CREAM, { at: [0, 0.66, 0.16], scale: [0.7, 1, 0.8] });
    bowTie(kit, [0, 0.91, 0.39], '#2c4f8a');
    arms(kit, [0.38, 0.84, 0.03], coat, skin, 0.085);
    kit.joint('head', { at: [0, 1.22, 0.03], turn: [-0.15, 0, -0.06] }, () => {
      kit.ball(0.42, gradient('#e8e8a0', skin, -0.16, -0.05), { scale: [1.2, 0.76, 0.95], sides: 26, gloss: 0.25 });
      for (const side of SIDES) {
        kit.ball(0.165, skin, { at: [side * 0.28, 0.27, 0.12], sides: 16 });
        kit.ball(0.125, '#fff6d8', { at: [side * 0.28, 0.28, 0.19], glow: 0.2 });
        kit.ball(0.012, INK, { at: [side * 0.05, 0.1, 0.38] });
        blush(kit, { at: [side * 0.35, 0, 0.29], turn: [0, side * 0.6, 0] });
      }
      eyes(kit, { height: 0.285, place: (side) => ({ at: [side * 0.275, 0, 0.302], scale: [1.35, 1.05, 1.2] }) });
      frogMouths(kit);
      kit.ring(0.14, 0.014, BRASS, { at: [0.28, 0.28, 0.3], gloss: 1, sides: 18, glow: 0.3 });
      kit.group({ at: [0, 0.33, -0.1], turn: [0, 0, 0.15] }, () => {
        kit.cylinder(0.25, 0.25, 0.03, '#33304a', { sides: 16 });
        kit.cylinder(0.18, 0.145, 0.38, '#33304a', { at: [0, 0.2, 0], sides: 14 });
        kit.cylinder(0.166, 0.158, 0.08, WINE, { at: [0, 0.12, 0], sides: 14 });
      });
    });
  });
}

function frogMouths(kit: Kit): void {
  const lips = (corners: number, middle: number) => {
    const between = middle + (corners - middle) * 0.25;
    const line: Triple[] = [
      [-0.27, corners, 0.335],
      [-0.15, between, 0.378],
      [0, middle, 0.395],
      [0.15, between, 0.378],
      [0.27, corners, 0.335],
    ];
    kit.tube(line, 0.014, '#33401e', { shadowless: true });
  };
  kit.joint('smile', {}, () => lips(0.02, -0.07));
  kit.joint('frown', {}, () => lips(-0.09, -0.01));
  kit.joint('grin', {}, () => {
    lips(0.04, -0.03);
    kit.ball(0.15, '#7a2233', { at: [0, -0.075, 0.35], scale: [1.1, 0.45, 0.35], turn: [0.2, 0, 0], shadowless: true });
  });
}

export function owl(kit: Kit): void {
  const [plumage, down, horn] = ['#8a5a3a', '#f0d8a8', '#f0a030'];
  legs(kit, [0.17, 0.36, 0], horn, horn);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.24, 0.34, 0.3, 0.48, 0.65, 0.42, 1.1, 0, 1.35], plumage, { sides: 20, mottle: 0.15 });
    kit.ball(0.36, down, { at: [0, 0.76, 0.22], scale: [1.02, 1.15, 0.85] });
    repeat(3, (row) => {
      for (const x of row % 2 ? [-0.08, 0.08] : [-0.15, 0, 0.15]) {
        kit.ring(0.04, 0.011, plumage, {
          at: [x, 0.97 - row * 0.12, 0.485 + row * 0.021 - Math.abs(x) * 0.2],
          turn: [0, x * 2, HALF_TURN],
          arc: HALF_TURN,
        });
      }
    });
    kit.ring(0.33, 0.07, TEAL, { at: [0, 1.17, 0.02], turn: FLAT });
    atShoulders(kit, [0.42, 1.05, 0], [0.18, -0.48, 0.12], (side) => {
      repeat(3, (feather) => {
        kit.leaf(0.68 - feather * 0.1, kit.dice.vary('#6a4028'), {
          at: [side * 0.02, 0.05, feather * 0.07],
          turn: [0, 0, HALF_TURN + side * (0.35 - feather * 0.12)],
          scale: [0.9, 1, 2],
          sides: 8,
        });
      });
    });
    kit.joint('head', { at: [0, 1.5, 0.02], turn: [-0.15, 0, 0.05] }, () => {
      kit.ball(0.42, plumage, { scale: [1.15, 0.9, 0.95], sides: 24, mottle: 0.12 });
      pointedEars(kit, [0.36, 0.33, 0.02], 1.4, '#6a4028', down);
      for (const side of SIDES) {
        kit.group({ at: [side * 0.19, 0, 0.33], turn: [0, side * 0.28, 0] }, () => {
          kit.ball(0.21, down, { scale: [1, 1, 0.35], sides: 16 });
          kit.ball(0.125, '#ffc030', { at: [0, 0, 0.055], scale: [1, 1, 0.25], glow: 0.35, sides: 16 });
          kit.ring(0.15, 0.014, BRASS, { at: [0, 0, 0.1], gloss: 1, glow: 0.2, sides: 20, shadowless: true });
        });
      }
      eyes(kit, {
        height: 0,
        place: (side) => ({ at: [side * 0.205, 0, 0.41], turn: [0, side * 0.28, 0], scale: [1.5, 1.1, 1] }),
      });
      kit.cylinder(0.06, 0, 0.17, horn, { at: [0, -0.12, 0.43], turn: [-0.45, 0, 0], gloss: 0.5 });
      kit.joint('grin', { at: [0, -0.2, 0.37] }, () => {
        kit.ball(0.075, '#7a2233', { scale: [1, 1, 0.5], shadowless: true });
        kit.cylinder(0.05, 0, 0.09, horn, { at: [0, -0.09, 0.03], turn: [-0.7, 0, 0], shadowless: true });
      });
      // A scholar's cap.
      kit.group({ at: [0, 0.37, 0], turn: [0.2, 0, -0.1] }, () => {
        kit.cylinder(0.19, 0.22, 0.14, '#2c3566', { sides: 14 });
        kit.box([0.5, 0.035, 0.5], '#2c3566', { at: [0, 0.09, 0], turn: [0, 0.7, 0] });
        kit.tube(
          [
            [0, 0.12, 0],
            [0.24, 0.12, 0.16],
            [0.27, 0, 0.2],
          ],
          0.012,
          BRASS,
          { glow: 0.3 },
        );
        kit.cylinder(0.015, 0.04, 0.1, BRASS, { at: [0.27, -0.04, 0.2], glow: 0.3 });
      });
    });
  });
}

export function fox(kit: Kit): void {
  const [fur, uniform, socks] = ['#e8702a', '#2f5a9a', '#40241e'];
  legs(kit, [0.14, 0.55, 0], fur, socks);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.45, 0.33, 0.46, 0.3, 0.8, 0.22, 1.18, 0, 1.28], uniform);
    buttons(kit, [0.07, 1.1, 0.235], 3, BRASS);
    kit.ring(0.17, 0.06, '#d8384a', { at: [0, 1.22, 0.02], turn: FLAT });
    arms(kit, [0.22, 1.12, 0], uniform, socks, 0.075);
    // The post bag.
    kit.tube(
      [
        [0.17, 1.22, 0.12],
        [0, 1, 0.275],
        [-0.22, 0.74, 0.26],
      ],
      0.025,
      OAK,
    );
    kit.group({ at: [-0.26, 0.62, 0.24], turn: [0, -0.6, 0] }, () => {
      kit.box([0.34, 0.26, 0.13], '#a8703c', { bevel: 0.05 });
      kit.box([0.2, 0.14, 0.02], CREAM, { at: [0, 0.15, 0], turn: [0, 0, 0.25] });
    });
    kit.joint('tail', { at: [0.08, 0.58, -0.22] }, () => {
      const brush = (along: number) => 0.01 + 0.2 * Math.sin(along ** 1.2 * HALF_TURN);
      kit.tube(
        [
          [0, 0, 0],
          [0.28, 0.02, -0.16],
          [0.48, 0.35, -0.2],
          [0.5, 0.8, -0.14],
        ],
        brush,
        gradient(fur, CREAM, 0.42, 0.5),
        { sides: 12, steps: 18 },
      );
    });
    kit.joint('head', { at: [0, 1.56, 0.02], turn: [-0.14, 0, 0.06] }, () => {
      kit.ball(0.36, gradient(CREAM, fur, -0.13, -0.07), { sides: 26 });
      pointedEars(kit, [0.27, 0.38, -0.02], 1.9, fur, socks);
      eyesAndCheeks(kit, 0.36);
      for (const side of SIDES)
        kit.cylinder(0, 0.13, 0.26, CREAM, {
          at: [side * 0.36, -0.13, 0.04],
          turn: [0, 0, -side * 1.85],
          scale: [1, 1, 0.7],
        });
      kit.ball(0.11, CREAM, { at: [0, -0.13, 0.33], scale: [1, 0.72, 1.2] });
      kit.ball(0.04, INK, { at: [0, -0.095, 0.455], scale: [1.2, 0.85, 1], gloss: 1 });
      mouths(kit, { at: [0, -0.15, 0.445], turn: [0.4, 0, 0], scale: 0.8 });
      kit.group({ at: [0, 0.35, 0.06], turn: [0.2, 0, 0] }, () => {
        kit.cylinder(0.19, 0.16, 0.15, uniform, { at: [0, 0.04, 0], sides: 14 });
        kit.ball(0.15, IRON, { at: [0, -0.03, 0.13], scale: [1, 0.15, 1], gloss: 1 });
        kit.ball(0.035, BRASS, { at: [0, 0.05, 0.175], glow: 0.3 });
      });
    });
  });
}

export function mole(kit: Kit): void {
  const [fur, pink, overalls, helmet] = ['#7a6880', '#f4a0a0', '#3f8a6a', '#f2b428'];
  legs(kit, [0.2, 0.44, 0.05], overalls, OAK);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.32, 0.37, 0.37, 0.48, 0.63, 0.45, 0.85], overalls, { sides: 20 });
    kit.lathe([0.45, 0.82, 0.39, 1.08, 0, 1.3], fur, { sides: 20 });
    kit.box([0.36, 0.24, 0.08], overalls, { at: [0, 0.92, 0.41], turn: [-0.2, 0, 0] });
    for (const side of SIDES) kit.ball(0.035, BRASS, { at: [side * 0.12, 1, 0.44], gloss: 1, glow: 0.2 });
    arms(kit, [0.38, 1, 0.03], fur, pink, 0.1);
    // A spade, slung on the back.
    kit.group({ at: [0, 0.9, -0.42], turn: [0, 0, -0.6] }, () => {
      kit.cylinder(0.028, 0.028, 1.3, '#c08a50', { at: [0, 0.15, 0] });
      kit.leaf(0.42, '#9aa6bc', { at: [0, 0.72, 0], scale: [1.5, 1, 1], sides: 8, gloss: 1 });
    });
    kit.joint('head', { at: [0, 1.4, 0.04], turn: [-0.2, 0, -0.05] }, () => {
      kit.ball(0.38, fur, { sides: 24 });
      eyesAndCheeks(kit, 0.38);
      for (const side of SIDES)
        kit.ring(0.1, 0.014, BRASS, {
          at: [side * 0.145, -0.015, 0.375],
          turn: [0, side * 0.3, 0],
          glow: 0.3,
          sides: 16,
          shadowless: true,
        });
      kit.cylinder(0.06, 0.13, 0.2, '#c8a8b0', { at: [0, -0.14, 0.39], turn: [QUARTER_TURN + 0.15, 0, 0], sides: 12 });
      kit.ball(0.075, '#ff7f90', { at: [0, -0.14, 0.5], gloss: 0.8, sides: 12 });
      whiskers(kit, [0.08, -0.16, 0.43], CREAM);
      mouths(kit, { at: [0, -0.25, 0.335], turn: [0.5, 0, 0] });
      kit.group({ at: [0, 0.16, -0.02], turn: [-0.12, 0, 0] }, () => {
        kit.lathe([0, 0, 0.45, 0, 0.45, 0.03, 0.36, 0.06, 0.3, 0.23, 0, 0.33], helmet, {
          sides: 22,
          steps: 16,
          gloss: 0.7,
        });
        kit.cylinder(0.1, 0.08, 0.1, IRON, { at: around(0, 0.35, 0.18), turn: [QUARTER_TURN, 0, 0], sides: 14 });
        kit.disc(0.078, '#fff0b0', { at: [0, 0.18, 0.405], glow: 3 });
      });
    });
  });
}
