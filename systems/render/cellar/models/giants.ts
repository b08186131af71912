/** The golem and the guardian: a heap of hot slag, and a walking kiln. */
import { IcosahedronGeometry, Shape } from 'three';
import { crystal } from '#render/cellar/scenery/growths.ts';
import { faceted } from '#render/kit/geometry.ts';
import type { Kit, Part } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { BRASS, GOLD, IRON } from '#render/models/palette.ts';

const FIRE = gradient('#ffc840', '#ff4a08', -0.3, 0.3);
const CHUNKY = { cell: 3, bevel: 0.09 } as const;

function boulder(kit: Kit, radius: number, part: Part): void {
  kit.add(faceted(new IcosahedronGeometry(radius, 1)), kit.dice.vary('#8a8098', 0.06), { ...part, mottle: 0.2 });
}

export function golem(kit: Kit): void {
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftLeg' : 'rightLeg', { at: [side * 0.3, 0.5, 0] }, () => {
      boulder(kit, 0.27, { at: [0, -0.27, 0.04], scale: [1, 1, 1.2] });
    });
  }
  kit.joint('body', { at: [0, 0.5, 0] }, () => {
    boulder(kit, 0.58, { at: [0, 0.42, 0], scale: [1.1, 0.95, 0.9] });
    kit.ball(0.16, '#ff8a2a', { at: [0, 0.42, 0.46], glow: 2, sides: 6 });
    for (const side of SIDES) {
      crystal(kit, { at: [side * 0.36, 0.75, -0.2], turn: [-0.3, 0, -side * 0.5], scale: 0.8 }, '#ffb040', 0.6);
      kit.joint(side < 0 ? 'leftArm' : 'rightArm', { at: [side * 0.68, 0.65, 0] }, () => {
        boulder(kit, 0.24, {});
        boulder(kit, 0.33, { at: [side * 0.08, -0.52, 0.06] });
      });
    }
    kit.joint('head', { at: [0, 1, 0.2], turn: [-0.4, 0, 0] }, () => {
      kit.box([0.56, 0.4, 0.46], '#a098ac', CHUNKY);
      kit.box([0.62, 0.12, 0.2], '#5c5468', { ...CHUNKY, at: [0, 0.13, 0.19] });
      for (const side of SIDES) kit.ball(0.065, '#ffd060', { at: [side * 0.13, -0.02, 0.22], glow: 3 });
    });
  });
}

function kilnBelly(kit: Kit): void {
  kit.lathe([0, 0, 0.85, 0, 0.95, 0.5, 0.8, 1.1, 0.4, 1.45, 0, 1.5], '#5a2a24');
  [0.93, 0.97, 0.9, 0.72].forEach((radius, row) => {
    repeat(11, (_, turned) => {
      const angle = turned + (row % 2) * 0.28;
      const isDoor = Math.cos(angle) > 0.88 && row < 3;
      const part = {
        ...CHUNKY,
        bevel: 0.05,
        at: around(angle, radius - 0.08, 0.17 + row * 0.32),
        turn: [-row * row * 0.06, angle, 0],
      } as const;
      if (!isDoor) kit.box([radius * 0.55, 0.3, 0.24], kit.dice.vary('#c06040', 0.06), part);
    });
  });
  kit.group({ at: [0, 0.42, 0.97], turn: [-0.12, 0, 0] }, () => {
    const door = new Shape().moveTo(-0.42, -0.3).lineTo(0.42, -0.3).absarc(0, 0.1, 0.42, 0, HALF_TURN);
    kit.slab(door, 0.02, FIRE, { glow: 1.1 });
    kit.ring(0.45, 0.07, IRON, { at: [0, 0.1, 0], arc: HALF_TURN, gloss: 0.6 });
    for (const x of [-0.22, 0, 0.22]) kit.cylinder(0.035, 0.035, 0.8, IRON, { at: [x, 0.08, 0.05], sides: 6 });
  });
}

function kilnHead(kit: Kit): void {
  kit.lathe([0.5, -0.25, 0.52, 0.05, 0.4, 0.35, 0.2, 0.45, 0.2, 0.75, 0.28, 0.8], '#56526a', { gloss: 0.8 });
  kit.ring(0.5, 0.06, BRASS, { at: [0, -0.22, 0], turn: FLAT, gloss: 1 });
  kit.disc(0.25, '#ff8a2a', { at: [0, 0.76, 0], turn: FLAT, glow: 2 });
  repeat(7, (_, angle) => kit.cylinder(0, 0.08, 0.26, GOLD, { at: around(angle, 0.38, 0.44), gloss: 1, sides: 5 }));
  for (const side of SIDES) {
    kit.group({ at: [side * 0.2, 0.02, 0.48], turn: [0, side * 0.4, side * 0.35] }, () => {
      kit.ball(0.13, '#ffd860', { scale: [1.15, 0.75, 0.4], glow: 3 });
      kit.box([0.36, 0.08, 0.1], IRON, { cell: 3, at: [0, 0.11, 0.03] });
    });
  }
}

export function warden(kit: Kit): void {
  for (const side of SIDES) {
    kit.joint(side < 0 ? 'leftLeg' : 'rightLeg', { at: [side * 0.5, 0.55, 0] }, () => {
      kit.box([0.52, 0.5, 0.7], '#56526a', { ...CHUNKY, at: [0, -0.3, 0.12], gloss: 0.5 });
    });
  }
  kit.joint('body', { at: [0, 0.42, 0] }, () => {
    kilnBelly(kit);
    for (const side of SIDES) {
      kit.joint(side < 0 ? 'leftArm' : 'rightArm', { at: [side * 1.05, 1.1, 0] }, () => {
        kit.ball(0.33, BRASS, { gloss: 1, sides: 14 });
        kit.cylinder(0.17, 0.2, 0.7, IRON, { at: [side * 0.12, -0.45, 0] });
        kit.box([0.56, 0.55, 0.62], '#6a6680', { ...CHUNKY, at: [side * 0.18, -0.98, 0.05], gloss: 0.6 });
        kit.box([0.6, 0.1, 0.66], '#ff8a2a', { cell: 3, at: [side * 0.18, -0.85, 0.05], glow: 1.2 });
      });
    }
    kit.joint('head', { at: [0, 1.68, 0.12], turn: [-0.3, 0, 0] }, () => kilnHead(kit));
  });
}
