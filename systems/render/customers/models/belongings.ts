/** What a customer may hold. It is part of every figure, and hidden by the pose, so that it costs no draw call. */
import type { Kit } from '#render/kit/kit.ts';
import { FLAT } from '#render/kit/maths.ts';
import { OAK, WHITE } from '#render/models/palette.ts';

/** It is hidden most of the time, so it must leave no shadow on its owner. */
const LOOSE = { shadowless: true, sides: 10 };

export function teacup(kit: Kit): void {
  kit.group({ at: [-0.08, 0.02, 0.1] }, () => {
    kit.cylinder(0.125, 0.08, 0.15, WHITE, { ...LOOSE, at: [0, 0.04, 0], glow: 0.25 });
    kit.cylinder(0.118, 0.104, 0.045, '#3c8cc8', { ...LOOSE, at: [0, 0.06, 0], glow: 0.25 });
    kit.disc(0.1, '#a85820', { ...LOOSE, at: [0, 0.118, 0], turn: FLAT });
  });
}

/** Its liquid is dyed `tint`. */
export function boughtPotion(kit: Kit): void {
  kit.group({ at: [0, 0.06, 0.1] }, () => {
    kit.ball(0.14, WHITE, { ...LOOSE, dye: 'tint', glow: 0.7, gloss: 1 });
    kit.cylinder(0.045, 0.055, 0.12, '#d8ecf0', { ...LOOSE, at: [0, 0.17, 0], sides: 6 });
    kit.cylinder(0.05, 0.04, 0.06, OAK, { ...LOOSE, at: [0, 0.25, 0], sides: 6 });
  });
}
