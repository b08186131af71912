/** The customers who are people, more or less: witch, mushroom sprout, knight and ghost. */
import { LatheGeometry } from 'three';
import { bent, pairs, polygon, smoothProfile, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, CREAM, IRON, OAK, TEAL, WHITE, WINE } from '#render/models/palette.ts';
import { arms, buttons, eyesAndCheeks, legs, mouths, onBall, roundHead } from './anatomy.ts';

const MUSTARD = '#e8b040';

export function witch(kit: Kit): void {
  const [robe, skin, hair] = ['#5a3f96', '#f6c6a0', '#d9622b'];
  legs(kit, [0.15, 0.5, 0], MUSTARD, '#3a2440');
  kit.joint('body', { scale: 1.06 }, () => {
    kit.lathe([0, 0.37, 0.41, 0.37, 0.35, 0.63, 0.25, 1, 0.2, 1.22, 0, 1.3], robe);
    buttons(kit, [-0.03, 1.08, 0.24], 3, BRASS);
    kit.ring(0.17, 0.075, MUSTARD, { at: [0, 1.25, 0], turn: [QUARTER_TURN + 0.15, 0, 0] });
    kit.tube(
      [
        [0.1, 1.24, 0.2],
        [0.15, 1.05, 0.28],
        [0.13, 0.88, 0.31],
      ],
      0.055,
      MUSTARD,
    );
    arms(kit, [0.21, 1.13, 0], robe, skin);
    kit.joint('head', { at: [0, 1.6, 0], turn: [-0.16, 0, 0.06] }, () => {
      roundHead(kit, 0.37, skin);
      kit.ball(0.4, hair, { at: [0, 0.03, -0.1] });
      for (const lock of [-2, -1, 0, 1, 2]) {
        const drop = Math.abs(lock) * 0.04;
        kit.ball(0.14, hair, {
          at: [lock * 0.13, 0.25 - drop, 0.25 - drop],
          scale: [1, 0.75, 0.7],
          turn: [0, 0, -lock * 0.45],
        });
      }
      for (const side of SIDES) {
        repeat(4, (knot) => {
          kit.ball(0.11 - knot * 0.012, knot === 3 ? TEAL : hair, {
            at: [side * (0.35 + knot * 0.015), -0.14 - knot * 0.135, 0.05 + knot * 0.03],
          });
        });
      }
      kit.group({ at: [0, 0.27, -0.04], turn: [-0.22, 0, 0] }, () => witchHat(kit, robe));
    });
  });
}

function witchHat(kit: Kit, felt: string): void {
  const brim = new LatheGeometry(smoothProfile([0, -0.01, 0.62, -0.02, 0.64, 0.01, 0.35, 0.05, 0, 0.06], 10), 26);
  const flop = bent(brim, (point) => {
    point.y += 0.06 * Math.sin(point.x * 4 + 1) * Math.hypot(point.x, point.z);
  });
  kit.add(flop, felt);
  const crown = (along: number) => 0.37 * (1 - along) ** 1.35 + 0.012;
  kit.tube(
    [
      [0, 0, 0],
      [0, 0.33, -0.02],
      [0.08, 0.62, -0.04],
      [0.3, 0.75, -0.04],
      [0.46, 0.62, 0],
    ],
    crown,
    felt,
    { sides: 14, steps: 16 },
  );
  kit.cylinder(0.315, 0.37, 0.11, MUSTARD, { at: [0, 0.11, -0.005], sides: 20 });
  kit.slab(star(0.09), 0.02, '#ffe08a', { at: [0.465, 0.54, 0], glow: 1.2 });
}

export function shroom(kit: Kit): void {
  const [smock, skin] = ['#4a7fa0', '#f7e2c4'];
  legs(kit, [0.14, 0.42, 0], skin, WINE);
  kit.joint('body', { at: [0, 0.1, 0] }, () => {
    kit.lathe([0, 0.25, 0.36, 0.26, 0.34, 0.5, 0.25, 0.9, 0, 1.05], smock);
    kit.lathe([0.38, 0.74, 0.32, 0.88, 0.15, 1.03], '#e8a838');
    repeat(14, (_, angle) => kit.ball(0.05, CREAM, { at: around(angle, 0.37, 0.74) }));
    kit.ball(0.05, WINE, { at: [0, 0.9, 0.3], gloss: 1 });
    arms(kit, [0.28, 0.84, 0.02], smock, skin, 0.07);
    kit.joint('head', { at: [0, 1.28, 0], turn: [-0.2, 0, -0.08] }, () => {
      roundHead(kit, 0.35, skin);
      kit.group({ at: [0, 0.2, -0.05], turn: [-0.2, 0, 0], scale: 0.92 }, () => toadstoolCap(kit));
    });
  });
}

function toadstoolCap(kit: Kit): void {
  kit.lathe([0, 0.02, 0.66, 0], '#e8c8a0', { sharp: true, sides: 22, glow: 0.15 });
  kit.lathe([0.64, -0.01, 0.7, 0.06, 0.58, 0.3, 0.32, 0.47, 0, 0.52], '#d8382e', { sides: 26, gloss: 0.3 });
  const rows = [
    { radius: 0.63, height: 0.23, slope: 1.1, angles: [0, 1.4, -1.5, 2.7, -2.6] },
    { radius: 0.51, height: 0.37, slope: 0.75, angles: [0.8, -0.75, 2.2, -2.1] },
    { radius: 0.28, height: 0.485, slope: 0.35, angles: [0.1, 3] },
  ];
  for (const { radius, height, slope, angles } of rows) {
    for (const angle of angles) {
      kit.ball(kit.dice.between(0.085, 0.125), CREAM, {
        at: around(angle, radius, height),
        turn: [slope, angle, 0],
        scale: [1, 0.25, 1],
      });
    }
  }
}

export function knight(kit: Kit): void {
  const [steel, darkSteel, tabard] = ['#93a2bd', '#5c6784', '#2f55a8'];
  const plate = { gloss: 1.2 };
  legs(kit, [0.19, 0.55, 0], darkSteel, steel);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.42, 0.39, 0.43, 0.35, 0.66], tabard);
    kit.lathe([0.32, 0.62, 0.42, 0.85, 0.39, 1.1, 0.2, 1.28, 0, 1.3], steel, { ...plate, sides: 20 });
    kit.ring(0.35, 0.045, OAK, { at: [0, 0.66, 0], turn: FLAT });
    kit.group({ at: [0, 1, 0.41], turn: [-0.12, 0, 0] }, () => {
      kit.slab(polygon([-0.13, 0.12, -0.13, -0.03, 0, -0.17, 0.13, -0.03, 0.13, 0.12]), 0.02, tabard);
      kit.slab(star(0.085), 0.03, BRASS, { glow: 0.3 });
    });
    arms(kit, [0.36, 1.1, 0], darkSteel, steel, 0.09);
    for (const side of SIDES) kit.ball(0.17, steel, { ...plate, at: [side * 0.38, 1.16, 0], scale: [1, 0.75, 1] });
    kit.joint('head', { at: [0, 1.58, 0.02], turn: [-0.16, 0, 0] }, () => {
      roundHead(kit, 0.34, '#f0b898');
      kit.ball(0.41, steel, { ...plate, at: [0, 0.02, -0.12], sides: 24 });
      kit.ring(0.305, 0.04, BRASS, { ...plate, at: [0, 0, 0.17] });
      for (const side of SIDES) {
        const moustache = (along: number) => 0.012 + 0.04 * Math.sin(along * 2.8 + 0.3);
        kit.tube(
          [
            [0, -0.08, 0.345],
            [side * 0.12, -0.12, 0.335],
            [side * 0.23, -0.1, 0.32],
            [side * 0.28, -0.02, 0.3],
          ],
          moustache,
          WHITE,
        );
        kit.ball(0.07, BRASS, { ...plate, at: [side * 0.39, 0.06, -0.02] });
      }
      // The visor, pushed up.
      kit.group({ at: [0, 0.33, 0.14], turn: [-0.55, 0, 0] }, () => {
        kit.ball(0.3, darkSteel, { ...plate, scale: [1.05, 0.42, 0.6] });
        for (const x of [-0.12, -0.04, 0.04, 0.12]) kit.box([0.03, 0.1, 0.04], IRON, { at: [x, 0, 0.16] });
      });
      for (const [x, rise] of pairs([-0.14, 0.68, 0.02, 0.8, 0.2, 0.7])) {
        const plume = (along: number) => 0.015 + 0.11 * Math.sin(along ** 1.3 * Math.PI);
        kit.tube(
          [
            [0, 0.38, -0.1],
            [x * 0.5, rise - 0.08, -0.1],
            [x * 1.3, rise, -0.3],
            [x * 2, rise - 0.2, -0.55],
          ],
          plume,
          kit.dice.vary('#e0384a'),
          { sides: 8 },
        );
      }
    });
  });
}

export function ghost(kit: Kit): void {
  const sheet = '#d4e4ff';
  const glimmer = { glow: 0.42, gloss: 0.5 };
  kit.joint('body', { at: [0, 0.3, 0] }, () => {
    const drape = new LatheGeometry(
      smoothProfile([0, 0.25, 0.42, 0.08, 0.47, 0.14, 0.41, 0.55, 0.39, 0.95, 0.3, 1.25], 14),
      42,
    );
    const rippled = bent(drape, (point) => {
      const fold = Math.sin(Math.atan2(point.x, point.z) * 7) * Math.max(0, 0.7 - point.y);
      point.set(point.x * (1 + fold * 0.14), point.y - fold * 0.12, point.z * (1 + fold * 0.14));
    });
    kit.add(rippled, gradient('#6f8ff0', sheet, 0, 0.9), glimmer);
    arms(kit, [0.34, 0.84, 0.05], sheet, sheet, 0.09);
    for (const side of SIDES) kit.ball(0.07, '#e06a9a', { at: [side * 0.075, 0.84, 0.41], scale: [1.2, 0.8, 0.5] });
    kit.joint('head', { at: [0, 1.2, 0], turn: [-0.16, 0, 0.05] }, () => {
      kit.ball(0.42, sheet, { ...glimmer, sides: 24 });
      eyesAndCheeks(kit, 0.42);
      mouths(kit, onBall(0.42, 0, -0.11));
      // A nightcap.
      kit.ring(0.27, 0.06, CREAM, { at: [0.03, 0.3, -0.02], turn: [QUARTER_TURN, 0, 0] });
      const flannel = gradient('#4a50c0', '#b078e8', 0.3, 0.75);
      kit.tube(
        [
          [0.03, 0.3, -0.02],
          [0.05, 0.52, -0.02],
          [0.25, 0.68, 0],
          [0.48, 0.5, 0.05],
        ],
        (along) => 0.28 * (1 - along) + 0.02,
        flannel,
        { sides: 14, steps: 16 },
      );
      kit.ball(0.085, '#ffe08a', { at: [0.5, 0.45, 0.05], glow: 0.9 });
    });
  });
}
