/** The village's old hands: the hedgehog, the otter and the badger. */
import { Shape, Vector3 } from 'three';
import { star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, GOLDEN_ANGLE, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, CREAM, GOLD, INK, IRON, OAK, WHITE } from '#render/models/palette.ts';
import { arms, blush, buttons, eyes, eyesAndCheeks, legs, mouths, onBall, whiskers } from './anatomy.ts';

/** Spines over a ball, but for the part of it that is further forward than `bareFrom`, from -1 to 1. */
function spines(kit: Kit, radius: number, count: number, bareFrom: number): void {
  repeat(count, (spine) => {
    const height = 1 - (1.45 * (spine + 0.5)) / count;
    const outward = new Vector3(...around(spine * GOLDEN_ANGLE, Math.sqrt(1 - height * height), height));
    if (outward.z > bareFrom) return;
    kit.cylinder(0, 0.085, 0.3, gradient('#4a2c20', '#e0b888', -0.05, 0.22), {
      at: outward.multiplyScalar(radius + 0.08).toArray(),
      turn: [Math.acos(height), spine * GOLDEN_ANGLE, 0],
      sides: 5,
    });
  });
}

function roundEars(kit: Kit, [x, y, z]: Triple, fur: string, lining: string): void {
  for (const side of SIDES) {
    kit.ball(0.1, fur, { at: [side * x, y, z], scale: [1, 1, 0.5] });
    kit.ball(0.06, lining, { at: [side * x, y, z + 0.035], scale: [1, 1, 0.4], sides: 10 });
  }
}

function snout(kit: Kit, reach: number, fur: string): void {
  kit.ball(0.115, fur, { at: [0, -0.12, reach - 0.12], scale: [1, 0.75, 1.2] });
  kit.ball(0.048, INK, { at: [0, -0.085, reach], scale: [1.2, 0.9, 1], gloss: 1, sides: 10 });
  mouths(kit, { at: [0, -0.15, reach + 0.005], turn: [0.4, 0, 0], scale: 0.8 });
}

export function hedgehog(kit: Kit): void {
  const [fur, dress, shawl] = ['#f4d4a8', '#7a3a78', '#e87890'];
  legs(kit, [0.17, 0.44, 0.04], fur, OAK);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.35, 0.41, 0.36, 0.41, 0.62, 0.3, 1, 0, 1.2], dress, { sides: 18 });
    kit.ball(0.3, CREAM, { at: [0, 0.63, 0.26], scale: [0.9, 0.9, 0.6] });
    kit.lathe([0.41, 0.86, 0.35, 1.03, 0.18, 1.18], shawl, { sides: 18 });
    repeat(14, (_, angle) => kit.ball(0.04, CREAM, { at: around(angle, 0.41, 0.85) }));
    kit.ball(0.05, '#50309a', { at: [0, 1.02, 0.36], gloss: 1.5, sides: 10 });
    arms(kit, [0.32, 0.95, 0.06], dress, fur);
    kit.group({ at: [0, 0.72, -0.14] }, () => spines(kit, 0.36, 44, -0.15));
    kit.joint('head', { at: [0, 1.42, 0.04], turn: [-0.18, 0, 0.05] }, () => {
      kit.ball(0.37, fur, { sides: 24 });
      kit.ball(0.41, '#4a2c20', { at: [0, 0.04, -0.1], sides: 14 });
      kit.group({ at: [0, 0.03, -0.05] }, () => spines(kit, 0.38, 76, 0.5));
      roundEars(kit, [0.3, 0.22, 0.24], fur, '#f09898');
      eyesAndCheeks(kit, 0.37);
      snout(kit, 0.48, fur);
      for (const side of SIDES) {
        const lens = { at: [side * 0.145, -0.02, 0.37], turn: [0, side * 0.3, 0] } as const;
        kit.ring(0.1, 0.011, '#b04868', { ...lens, glow: 0.2, sides: 16, shadowless: true });
      }
      // Windfalls, caught on her spines.
      kit.ball(0.13, '#e03830', { at: [0.2, 0.6, 0.1], gloss: 1, sides: 14 });
      kit.leaf(0.2, '#68b040', { at: [0.2, 0.7, 0.1], turn: [0, 0, -0.7], scale: [1.3, 1, 2] });
    });
  });
}

export function otter(kit: Kit): void {
  const [fur, navy, oilskin] = ['#8a5434', '#24407a', '#f4b820'];
  legs(kit, [0.15, 0.45, 0], fur, oilskin);
  kit.joint('body', {}, () => {
    const jersey = [0.33, 0.35, 0.35, 0.335, 0.31, 0.285, 0.25, 0.19];
    kit.ball(0.33, fur, { at: [0, 0.55, 0], scale: [1, 0.7, 1] });
    repeat(jersey.length - 1, (stripe) => {
      const part = { at: [0, 0.6 + stripe * 0.11, 0], sides: 16 } as const;
      kit.cylinder(jersey[stripe + 1], jersey[stripe], 0.11, stripe % 2 ? WHITE : navy, part);
    });
    kit.ring(0.19, 0.055, '#e03838', { at: [0, 1.3, 0.02], turn: FLAT });
    for (const side of SIDES)
      kit.leaf(0.22, '#e03838', { at: [0, 1.29, 0.25], turn: [-0.3, 0, HALF_TURN + side * 0.5], scale: [1.2, 1, 2] });
    arms(kit, [0.25, 1.15, 0], navy, fur, 0.075);
    // A lifebuoy, slung on the back.
    repeat(8, (band, angle) => {
      kit.ring(0.4, 0.09, band % 2 ? WHITE : '#f05028', {
        at: [-0.14, 1.02, -0.36],
        turn: [0, 0, angle],
        arc: HALF_TURN / 4,
        sides: 4,
      });
    });
    kit.joint('tail', { at: [0.05, 0.48, -0.2] }, () => {
      kit.tube(
        [
          [0, 0, 0],
          [0.25, -0.25, -0.15],
          [0.55, -0.28, -0.15],
          [0.72, -0.02, -0.1],
        ],
        (along) => 0.15 * (1 - along ** 1.6),
        fur,
        { sides: 10 },
      );
    });
    kit.joint('head', { at: [0, 1.6, 0.02], turn: [-0.15, 0, -0.06] }, () => {
      kit.group({ scale: [1.14, 0.95, 1] }, () => {
        kit.ball(0.35, gradient(CREAM, fur, -0.12, -0.05), { sides: 26 });
        eyesAndCheeks(kit, 0.35);
      });
      roundEars(kit, [0.39, 0.13, 0], fur, OAK);
      for (const side of SIDES) kit.ball(0.085, CREAM, { at: [side * 0.07, -0.11, 0.32], scale: [1.1, 0.75, 0.9] });
      kit.ball(0.05, INK, { at: [0, -0.06, 0.385], scale: [1.35, 0.8, 0.8], gloss: 1, sides: 10 });
      whiskers(kit, [0.13, -0.11, 0.37], WHITE);
      mouths(kit, { at: [0, -0.18, 0.325], turn: [0.4, 0, 0], scale: 0.9 });
      kit.group({ at: [0.02, 0.29, 0], turn: [0.05, 0, -0.14] }, () => {
        kit.cylinder(0.26, 0.27, 0.13, navy, { sides: 16 });
        kit.ball(0.35, WHITE, { at: [0, 0.13, 0], scale: [1, 0.3, 0.95] });
        kit.ball(0.21, IRON, { at: [0, -0.05, 0.2], scale: [1, 0.13, 0.85], gloss: 1 });
        kit.slab(star(0.07, 4, 0.5), 0.02, GOLD, { at: [0, 0.03, 0.29], glow: 0.5 });
      });
    });
  });
}

export function badger(kit: Kit): void {
  const [robe, soot, snow] = ['#b82434', '#3c3644', '#f4f0e8'];
  legs(kit, [0.22, 0.5, 0.08], soot, INK);
  kit.joint('body', {}, () => {
    kit.lathe([0, 0.41, 0.5, 0.42, 0.52, 0.76, 0.42, 1.2, 0, 1.42], robe, { sides: 22 });
    kit.ring(0.5, 0.06, snow, { at: [0, 0.44, 0], turn: FLAT });
    kit.ball(0.36, '#2c3566', { at: [0, 0.8, 0.26], scale: [0.7, 1.3, 0.8] });
    buttons(kit, [0, 0.74, 0.54], 1, BRASS);
    kit.ring(0.34, 0.1, snow, { at: [0, 1.31, 0], turn: FLAT, mottle: 0.1 });
    arms(kit, [0.43, 1.12, 0.02], robe, soot, 0.105);
    chainOfOffice(kit);
    kit.joint('head', { at: [0, 1.66, 0.05], turn: [-0.15, 0, 0.03] }, () => {
      kit.group({ scale: [1.12, 0.97, 1] }, () => {
        kit.ball(0.38, snow, { sides: 24 });
        for (const side of SIDES) {
          // A ball set just inside the head shows only as a stripe.
          kit.ball(0.345, soot, {
            at: [side * 0.135, 0.035, 0.028],
            turn: [0, 0, -side * 0.2],
            scale: [0.4, 1.02, 1.04],
            sides: 24,
          });
          kit.group(onBall(0.392, side * 0.15, -0.02), () =>
            kit.ball(0.08, snow, { scale: [0.9, 1.15, 0.2], sides: 12 }),
          );
          blush(kit, onBall(0.38, side * 0.27, -0.14));
        }
        eyes(kit, { height: -0.02, place: (side) => onBall(0.402, side * 0.15, 0) });
      });
      roundEars(kit, [0.36, 0.24, 0], snow, soot);
      snout(kit, 0.5, snow);
      tricorn(kit);
    });
  });
}

function chainOfOffice(kit: Kit): void {
  const gilt = { gloss: 1.2, glow: 0.4 };
  repeat(11, (link) => {
    const angle = (link - 5) * 0.2;
    const drop = Math.cos(angle * 1.5) * 0.19;
    kit.ring(0.04, 0.016, GOLD, {
      ...gilt,
      at: around(angle, 0.45 + drop * 0.35, 1.22 - drop),
      turn: [-0.3, angle, 0],
      sides: 8,
    });
  });
  kit.slab(star(0.12, 10, 0.78), 0.03, GOLD, { ...gilt, at: [0, 0.93, 0.55], turn: [-0.15, 0, 0] });
  kit.ball(0.05, '#28a878', { ...gilt, at: [0, 0.935, 0.58], scale: [1, 1, 0.5], sides: 10 });
}

function tricorn(kit: Kit): void {
  kit.group({ at: [0, 0.33, -0.03], turn: [0.05, 0, 0.08] }, () => {
    kit.ball(0.24, '#28243c', { at: [0, 0.06, 0] });
    repeat(3, (_, angle) => {
      kit.group(
        { at: around(angle + HALF_TURN, 0.22), turn: [0.25, angle + HALF_TURN, 0], scale: [1, 0.62, 1] },
        () => {
          kit.slab(new Shape().absarc(0, 0, 0.37, 0, HALF_TURN), 0.02, '#28243c', { at: [0, 0.03, -0.01] });
          kit.ring(0.37, 0.022, GOLD, { at: [0, 0.03, 0], arc: HALF_TURN, glow: 0.35, sides: 14 });
        },
      );
    });
    kit.leaf(0.5, WHITE, { at: [0.1, 0.15, 0], turn: [0, 0, -0.55], scale: [0.8, 1, 2], sides: 8 });
  });
}
