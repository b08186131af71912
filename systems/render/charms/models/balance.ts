/** The charms of the Balance build. */
import { SphereGeometry } from 'three';
import { twinkle } from '#render/ingredients/minerals.ts';
import { face } from '#render/ingredients/parts.ts';
import { pairs, puffed } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { blend, GOLDEN_ANGLE, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { crescent } from '#render/models/outlines.ts';
import { BRASS, CREAM, GOLD, INK, PALE_WOOD, TWINE, WHITE, WOOD } from '#render/models/palette.ts';
import { band, blob, cutout, gem, METAL, onDial, rod, SILVER, acorn } from '#render/models/strokes.ts';

export function seeSaw(kit: Kit): void {
  cutout(kit, [-0.17, -0.38, 0.17, -0.38, 0, -0.1], 0.06, '#38a0d8');
  kit.group({ at: [0, -0.06, 0], turn: [0, 0, 0.2] }, () => {
    kit.box([1, 0.075, 0.22], '#e84840');
    kit.ball(0.05, GOLD, { ...METAL, at: [0, 0, 0.11] });
    for (const side of SIDES) {
      const down = side > 0 ? '#ffd840' : '#f8a0c0';
      kit.group({ at: [side * 0.33, 0.2, 0] }, () => {
        kit.ball(0.17, down, { sides: 16 });
        face(kit, [0, 0.02, 0.165], 0.9);
        kit.cylinder(0, 0.03, 0.06, '#ff7820', { at: [0, -0.015, 0.19], turn: [QUARTER_TURN, 0, 0], sides: 5 });
        for (const lean of SIDES) {
          kit.leaf(0.14, down, { at: [0, 0.15, 0], turn: [0, 0, lean * 0.4] });
          kit.leaf(0.16, down, { at: [lean * 0.13, -0.03, 0.03], turn: [0, 0, -lean * 1.1], scale: [1.4, 1, 2] });
        }
      });
    }
  });
}

export function twinAcorns(kit: Kit): void {
  for (const side of SIDES) {
    kit.group({ at: [side * 0.25, -0.12, 0], turn: [0, 0, side * 0.25], scale: 0.92 }, () =>
      acorn(kit, '#f0a838', '#8a5830'),
    );
    rod(kit, [side * 0.2, 0.08, side * 0.12, 0.26, 0, 0.36, 0, 0.46], 0.028, WOOD);
    kit.group({ at: [0, 0.34, -0.03], turn: [0, 0, side * 1.3] }, () =>
      repeat(3, (lobe) =>
        blob(kit, [0, 0.13 + lobe * 0.11, 0], [0.12 - Math.abs(lobe - 1) * 0.04, 0.08, 0.02], '#68b040'),
      ),
    );
  }
}

export function plumbLine(kit: Kit): void {
  kit.group({ at: [0, 0.39, 0], turn: [0, 0, QUARTER_TURN] }, () => {
    kit.lathe(
      [0, -0.27, 0.13, -0.27, 0.13, -0.22, 0.06, -0.19, 0.06, 0.19, 0.13, 0.22, 0.13, 0.27, 0, 0.27],
      PALE_WOOD,
      { sharp: true, sides: 12 },
    );
    repeat(6, (turn) => band(kit, 0.07, (turn - 2.5) * 0.06, 0.03, '#e04048'));
  });
  rod(kit, [0, 0.36, 0, 0.05], 0.018, '#e04048', { at: [0, 0, 0.04] });
  kit.lathe([0, -0.58, 0.07, -0.42, 0.22, -0.2, 0.23, -0.1, 0.08, -0.02, 0.07, 0.06, 0, 0.08], GOLD, {
    ...METAL,
    sides: 18,
    steps: 16,
  });
  band(kit, 0.235, -0.15, 0.022, '#28a0a0');
  kit.cylinder(0.075, 0, 0.18, SILVER, { ...METAL, at: [0, -0.51, 0] });
}

export function tightrope(kit: Kit): void {
  const tights = '#38a0e0';
  rod(kit, [-0.5, -0.38, 0, -0.46, 0.5, -0.38], 0.022, TWINE);
  rod(kit, [0, -0.12, 0, -0.44], 0.04, tights);
  rod(kit, [0.03, -0.12, 0.17, -0.22, 0.3, -0.17], 0.04, tights);
  for (const [x, y] of pairs([-0.02, -0.42, 0.33, -0.16])) blob(kit, [x, y, 0.02], [0.07, 0.04, 0.05], '#e83848');
  blob(kit, [0, -0.03, 0], [0.13, 0.16, 0.11], '#e83848');
  band(kit, 0.09, 0.1, 0.04, WHITE);
  kit.ball(0.16, '#ffd8b8', { at: [0, 0.25, 0], sides: 16 });
  face(kit, [0, 0.26, 0.155], 0.85);
  kit.cylinder(0, 0.11, 0.2, tights, { at: [0.03, 0.47, 0], turn: [0, 0, -0.2] });
  kit.ball(0.04, GOLD, { at: [0.05, 0.57, 0] });
  kit.group({ at: [0, -0.02, 0.14], turn: [0, 0, 0.16] }, () => {
    rod(kit, [-0.48, 0, 0, 0.03, 0.48, 0], 0.02, PALE_WOOD);
    for (const side of SIDES) {
      kit.ball(0.065, GOLD, { ...METAL, at: [side * 0.48, 0, 0], sides: 10 });
      kit.ball(0.045, '#ffd8b8', { at: [side * 0.15, 0.025, 0] });
    }
  });
}

export function spiritLevel(kit: Kit): void {
  kit.group({ turn: [0.1, 0, 0.3] }, () => {
    kit.box([0.96, 0.4, 0.14], '#b86830', { gloss: 0.5 });
    blob(kit, [0, 0, 0.07], [0.35, 0.14, 0.06], '#78d828', { gloss: 1.6, glow: 0.7 });
    for (const side of SIDES) {
      kit.box([0.11, 0.44, 0.18], BRASS, { ...METAL, at: [side * 0.45, 0, 0] });
      kit.box([0.022, 0.26, 0.03], INK, { at: [side * 0.19, 0, 0.115] });
    }
    repeat(7, (tick) => kit.patch(0.016, 0.05, CREAM, { at: [(tick - 3) * 0.1, -0.165, 0.073] }));
  });
  kit.lathe([0, -0.08, 0.13, -0.07, 0.14, 0.12, 0.1, 0.25, 0, 0.3], '#e8fff0', {
    at: [0, 0, 0.14],
    glow: 0.6,
    gloss: 1,
  });
  for (const side of SIDES)
    blob(kit, [side * 0.15, 0.1, 0.16], [0.07, 0.035, 0.035], '#e8fff0', { turn: [0, 0, side * 0.6], glow: 0.6 });
  face(kit, [0, 0.16, 0.28], 0.8);
}

export function equinox(kit: Kit): void {
  repeat(7, (ray) => {
    const angle = -0.2 - ray * 0.457;
    cutout(kit, [-0.07, 0.36, 0.07, 0.36, 0, ray % 2 ? 0.47 : 0.54], 0.015, '#ffb020', {
      turn: [0, 0, -angle],
      glow: 0.5,
    });
  });
  ['#ffd858', '#283090'].forEach((colour, half) =>
    kit.add(new SphereGeometry(0.36, 10, 14, half * HALF_TURN - QUARTER_TURN, HALF_TURN), colour, {
      scale: [1, 1, 0.2],
      glow: 0.4,
    }),
  );
  kit.ring(0.37, 0.035, GOLD, METAL);
  kit.ball(0.095, '#ff7018', { at: [-0.18, 0, 0.05], scale: [1, 1, 0.4], glow: 0.8 });
  kit.add(puffed(crescent(0.11), 0.015), '#e8f0ff', { at: [0.18, 0, 0.07], turn: [0, 0, HALF_TURN], glow: 1 });
  for (const [x, y] of pairs([0.13, 0.22, 0.14, -0.22, 0.48, 0.2, 0.48, -0.2])) twinkle(kit, [x, y, 0.07], 0.06);
  cutout(kit, [0, 0.34, 0.035, 0, 0, -0.34, -0.035, 0], 0.02, GOLD, { ...METAL, at: [0, 0, 0.09] });
}

export function twinGeode(kit: Kit): void {
  for (const side of SIDES) {
    const crystal = side > 0 ? '#ffd040' : '#48b8ff';
    kit.group({ at: [side * 0.25, side * 0.1, 0], turn: [0, -side * 0.4, -side * 0.2], scale: [0.9, 1.2, 1] }, () => {
      gem(kit, [0, 0, -0.14], 0.35, '#887890', { glow: 0, gloss: 0.2, scale: [1, 1, 0.55] });
      kit.ring(0.26, 0.05, '#988898', { at: [0, 0, 0.03], sides: 9, mottle: 0.3 });
      kit.ring(0.21, 0.025, WHITE, { at: [0, 0, 0.06], sides: 9 });
      kit.disc(0.22, blend(crystal, INK, 0.7), { at: [0, 0, 0.05] });
      repeat(11, (shard) =>
        gem(kit, onDial(shard * GOLDEN_ANGLE, 0.048 * Math.sqrt(shard), 0.06), 0.062, kit.dice.vary(crystal, 0.08), {
          turn: [shard, shard, 0],
        }),
      );
    });
  }
}
