/** The keeper's weapons, and what is thrown or shot. A weapon is held at its origin, and points up. */
import { Shape } from 'three';
import type { Kit } from '#render/kit/kit.ts';
import { around, FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat } from '#render/kit/maths.ts';
import { BRASS, CREAM, IRON, OAK, PALE_WOOD, TWINE, WINE, WOOD } from '#render/models/palette.ts';

const STEEL = '#d0dce8';

function handle(kit: Kit, length: number, colour: string, radius = 0.04): void {
  kit.cylinder(radius, radius, length, colour, { at: [0, length / 2 - 0.14, 0], sides: 8 });
  kit.cylinder(radius + 0.015, radius + 0.015, 0.22, WINE, { sides: 8 });
}

export function ladle(kit: Kit): void {
  handle(kit, 0.92, PALE_WOOD);
  kit.group({ at: [0, 0.93, 0], turn: [QUARTER_TURN, 0, 0] }, () => {
    kit.lathe([0, -0.16, 0.15, -0.11, 0.22, 0.03, 0.19, 0.04, 0.12, -0.06, 0, -0.1], '#e08a48', { gloss: 1 });
    kit.ring(0.21, 0.025, BRASS, { at: [0, 0.035, 0], turn: FLAT, gloss: 1 });
  });
}

export function poker(kit: Kit): void {
  handle(kit, 1.35, '#5a5868', 0.032);
  const heat = gradient('#c83c10', '#ffd060', -0.15, 0.15);
  kit.ball(0.07, BRASS, { at: [0, -0.16, 0], gloss: 1 });
  kit.cylinder(0, 0.065, 0.34, heat, { at: [0, 1.35, 0], glow: 1.4, sides: 6 });
  kit.ring(0.11, 0.028, '#f06020', { at: [0.11, 1.08, 0], arc: HALF_TURN, glow: 1 });
}

export function broom(kit: Kit): void {
  handle(kit, 1.05, CREAM);
  kit.ring(0.08, 0.035, TWINE, { at: [0, 0.88, 0], turn: FLAT });
  repeat(9, (_, angle) => {
    const twig = [around(angle, 0.04, 0.8), around(angle, 0.14, 1.1), around(angle, 0.19, 1.38)];
    kit.tube(twig, (along) => 0.06 - along * 0.04, kit.dice.vary('#e0a840', 0.06), { steps: 3, sides: 5 });
  });
}

export function sickle(kit: Kit): void {
  handle(kit, 0.5, WOOD);
  const blade = new Shape().moveTo(0.04, 0).bezierCurveTo(0.55, 0.1, 0.45, 0.8, -0.25, 0.6);
  kit.slab(blade.bezierCurveTo(0.25, 0.6, 0.3, 0.2, -0.04, 0.1), 0.04, STEEL, {
    at: [0, 0.3, -0.02],
    gloss: 1,
    glow: 0.2,
  });
  kit.ball(0.06, BRASS, { at: [0, 0.35, 0], gloss: 1 });
}

export function pestle(kit: Kit): void {
  const profile = [0, -0.2, 0.09, -0.15, 0.06, 0.1, 0.1, 0.5, 0.23, 0.9, 0.2, 1.1, 0, 1.17];
  kit.lathe(profile, gradient('#8a8498', '#e8e0e0', 0, 1), { gloss: 0.6, mottle: 0.15 });
  kit.ring(0.15, 0.03, BRASS, { at: [0, 0.66, 0], turn: FLAT, gloss: 1 });
}

/** It flies toward the viewer. */
export function dart(kit: Kit): void {
  kit.group({ turn: [QUARTER_TURN, 0, 0] }, () => {
    kit.cylinder(0.03, 0.03, 0.6, OAK, { sides: 6 });
    kit.cylinder(0, 0.07, 0.2, STEEL, { at: [0, 0.38, 0], sides: 6, glow: 0.4 });
    repeat(3, (_, angle) => kit.leaf(0.34, '#ff5a4a', { at: [0, -0.1, 0], turn: [2.6, angle, 0], glow: 0.4 }));
    kit.ball(0.04, IRON, { at: [0, -0.3, 0] });
  });
}
