/** The charms of the Purity build. */
import { CylinderGeometry } from 'three';
import { twinkle } from '#render/ingredients/minerals.ts';
import { curve, face, glint, greenLeaf } from '#render/ingredients/parts.ts';
import { GLASS } from '#render/ingredients/vessels.ts';
import { bent, pairs, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FULL_TURN, gradient, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GOLD, INK, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, cutout, gem, METAL, onDial, rod, spiral, taper } from '#render/models/strokes.ts';

export function honeyDrop(kit: Kit): void {
  const honey = gradient('#e87808', '#ffd040', -0.45, 0.2);
  kit.lathe([0, -0.48, 0.24, -0.4, 0.32, -0.16, 0.18, 0.14, 0.05, 0.36, 0, 0.48], honey, { ...GLASS, glow: 0.45 });
  for (const [x, y] of pairs([-0.075, -0.14, 0.075, -0.14, 0, -0.27]))
    kit.ring(0.083, 0.013, '#fff0a0', { at: [x, y, 0.32], turn: [0, 0, QUARTER_TURN], sides: 6, glow: 0.8 });
  glint(kit, [-0.13, 0.06, 0.2], 0.18);
  kit.group({ at: [0.3, 0.22, 0.1], turn: [0, 0, 0.3] }, () => {
    blob(kit, [0, 0, 0], [0.13, 0.09, 0.09], '#ffd028');
    for (const x of [0, 0.07]) kit.ring(0.08 - x * 0.2, 0.02, INK, { at: [x, 0, 0], turn: [0, QUARTER_TURN, 0] });
    kit.ball(0.018, INK, { at: [-0.075, 0.015, 0.07] });
    for (const side of SIDES)
      blob(kit, [0.02 + side * 0.05, 0.14, 0], [0.045, 0.08, 0.015], WHITE, { turn: [0, 0, -side * 0.4], glow: 0.5 });
  });
}

export function kingsCrown(kit: Kit): void {
  kit.group({ turn: [0.1, 0, -0.12] }, () => {
    blob(kit, [0, -0.04, 0], [0.35, 0.3, 0.35], '#c01840');
    kit.cylinder(0.38, 0.35, 0.18, GOLD, { ...METAL, at: [0, -0.19, 0], sides: 20 });
    band(kit, 0.35, -0.32, 0.07, WHITE);
    repeat(6, (point, angle) => {
      cutout(kit, [-0.17, 0, 0.17, 0, 0, 0.27], 0.02, GOLD, {
        ...METAL,
        at: around(angle, 0.36, -0.12),
        turn: [0.2, angle, 0],
      });
      kit.ball(0.05, CREAM, { at: around(angle, 0.42, 0.18), gloss: 1.5 });
      gem(kit, around(angle, 0.38, -0.15), 0.06, point % 2 ? '#38b8f0' : '#f03868');
      blob(kit, around(angle + 0.5, 0.41, -0.32), [0.02, 0.035, 0.02], INK);
    });
    kit.ball(0.07, GOLD, { ...METAL, at: [0, 0.29, 0] });
    kit.add(puffed(star(0.11, 4, 0.4), 0.02), GOLD, { ...METAL, at: [0, 0.43, 0] });
  });
}

export function singleRose(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.25] }, () => {
    rod(kit, [0, 0.1, -0.04, -0.25, 0.02, -0.6], 0.028, '#3c9040');
    greenLeaf(kit, [-0.04, -0.3, 0], 0.36, 1);
    greenLeaf(kit, [-0.02, -0.42, 0], 0.3, -1);
    kit.group({ at: [0, 0.16, 0.04] }, () => {
      [
        [6, 0.19, 0.16],
        [5, 0.11, 0.125],
        [3, 0.05, 0.085],
      ].forEach(([petals, radius, size], layer) =>
        repeat(petals, (_, angle) => {
          const paint = gradient('#70041c', '#ff3858', -size * 0.4, size);
          blob(kit, onDial(angle + layer, radius, layer * 0.07), [size, size * 0.85, 0.035], paint, {
            turn: [0, 0, -angle - layer],
            gloss: 0.3,
          });
        }),
      );
      kit.tube(spiral(1.6, 0.01, 0.075), 0.017, '#ff7088', { at: [0, 0, 0.18], steps: 16, sides: 4 });
    });
  });
}

export function whiteSieve(kit: Kit): void {
  kit.group({ at: [-0.08, 0.12, 0], turn: [-0.5, 0, -1.05] }, () => {
    kit.ring(0.32, 0.05, WHITE, { gloss: 1 });
    kit.ring(0.32, 0.035, '#e068a8', { at: [0, 0, -0.07] });
    repeat(7, (wire) => {
      const across = (wire - 3) * 0.085;
      const half = Math.sqrt(0.1 - across * across);
      for (const roll of [0.3, 0.3 + QUARTER_TURN])
        kit.tube(
          [
            [across, -half, 0],
            [across, 0, -half * 0.5],
            [across, half, 0],
          ],
          0.012,
          '#e0e8f8',
          { turn: [0, 0, roll], steps: 6, sides: 4, glow: 0.3 },
        );
    });
    rod(kit, [0, 0.34, 0, 0.5], 0.03, WHITE);
    blob(kit, [0, 0.6, 0], [0.06, 0.16, 0.05], '#e068a8', { gloss: 1 });
  });
  for (const [x, y] of pairs([-0.2, -0.3, 0.02, -0.34, -0.1, -0.44])) twinkle(kit, [x, y, 0.1], 0.07);
}

export function lonePine(kit: Kit): void {
  kit.lathe([0, -0.5, 0.24, -0.5, 0.31, -0.34, 0, -0.34], '#c84888', { sharp: true, gloss: 1 });
  band(kit, 0.31, -0.34, 0.028, '#f090c0');
  blob(kit, [0, -0.33, 0], [0.28, 0.06, 0.28], '#88b848');
  rod(kit, [-0.02, -0.33, -0.07, -0.2, -0.04, 0], 0.055, WOOD);
  repeat(4, (tier) => {
    const needles = bent(new CylinderGeometry(0.01, 0.34 - tier * 0.065, 0.28, 16, 2), (point) => {
      if (point.y < -0.1) point.y += Math.cos(Math.atan2(point.x, point.z) * 8) * 0.025;
    });
    kit.add(needles, gradient('#58c070', '#145838', -0.15, 0.12), {
      at: [tier * tier * 0.02 - 0.04, tier * 0.15 - 0.02, 0],
      turn: [0, 0, -0.08 - tier * 0.13],
    });
  });
}

export function unicornHorn(kit: Kit): void {
  kit.group({ turn: [0, 0, -0.5] }, () => {
    kit.cylinder(0, 0.17, 0.95, '#f8e8ff', { at: [0, 0.15, 0], gloss: 1 });
    ['#fff4f8', '#ff98d0', '#a8c8ff'].forEach((colour, strand) => {
      const twist = curve(20, (along) =>
        around((along * 2.2 + strand / 3) * FULL_TURN, 0.13 * (1 - along), along * 0.95 - 0.32),
      );
      kit.tube(twist, taper(0.085, 0.012), colour, { gloss: 1.3, glow: 0.2, steps: 34 });
    });
    kit.lathe([0, -0.46, 0.17, -0.43, 0.23, -0.33, 0.22, -0.25], GOLD, METAL);
    gem(kit, [0, -0.34, 0.22], 0.065, '#f050a8');
  });
  twinkle(kit, [-0.16, 0.3, 0.1], 0.11);
  twinkle(kit, [0.36, 0.02, 0.1], 0.08, '#ffe070');
}

export function blindPearl(kit: Kit): void {
  for (const [tilt, y] of pairs([-0.3, -0.2, 1.75, -0.22])) {
    kit.group({ at: [0, y, -0.2], turn: [tilt, 0, 0] }, () =>
      repeat(7, (rib) => {
        const lean = (rib - 3) * 0.3;
        const length = 0.33 - Math.abs(rib - 3) * 0.02;
        blob(kit, onDial(lean, length), [0.11, length, 0.045], gradient('#582878', '#e898d8', -0.2, 0.33), {
          turn: [0, 0, -lean],
          gloss: 1,
        });
      }),
    );
  }
  kit.ball(0.23, gradient('#c8c0f0', WHITE, -0.2, 0.1), { at: [0, -0.02, 0.12], gloss: 2, glow: 0.5, sides: 20 });
  face(kit, [0, 0, 0.35], 1.15, 'asleep');
}
