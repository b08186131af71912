/** The charms of the Kin build. */
import { twinkle } from '#render/ingredients/minerals.ts';
import { curve, face, greenLeaf } from '#render/ingredients/parts.ts';
import { pairs } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, FULL_TURN, gradient, HALF_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { CREAM, GOLD, TWINE, WHITE, WOOD } from '#render/models/palette.ts';
import { blob, cutout, gem, METAL, onDial, rod, spiral, taper, tongue, toadstool } from '#render/models/strokes.ts';

export function fairyRing(kit: Kit): void {
  kit.ring(0.24, 0.06, '#58a840', { mottle: 0.3, sides: 20 });
  repeat(7, (cap, angle) => {
    kit.group({ at: onDial(angle, 0.24, 0.04), turn: [0, 0, -angle], scale: cap % 2 ? 0.25 : 0.31 }, () =>
      toadstool(kit, cap % 2 ? '#ff9030' : '#e83040'),
    );
    kit.ball(0.05, '#a0d858', { at: onDial(angle + 0.45, 0.26, 0.04) });
  });
  twinkle(kit, [0, 0, 0.05], 0.14, '#f0ffa0');
}

export function daisyChain(kit: Kit): void {
  kit.ring(0.33, 0.025, '#58a840');
  repeat(6, (flower, angle) => {
    greenLeaf(kit, onDial(angle + 0.5, 0.33), 0.17, -angle - 0.5);
    kit.group({ at: onDial(angle, 0.33, 0.04), scale: flower % 2 ? 0.85 : 1.1, turn: [0, 0, flower] }, () => {
      repeat(9, (_, lean) =>
        kit.leaf(0.17, gradient(WHITE, '#ffd8e8', 0.1, 0.2), { turn: [0, 0, lean], glow: 0.3, sides: 5 }),
      );
      blob(kit, [0, 0, 0.015], [0.055, 0.055, 0.035], '#ffc020', { glow: 0.3 });
    });
  });
}

export function twoPeas(kit: Kit): void {
  kit.group({ turn: [0, 0, 0.45] }, () => {
    blob(kit, [0, 0, -0.08], [0.52, 0.23, 0.1], '#287030');
    for (const side of SIDES) {
      const lip = [-0.56, 0.03, -0.3, side * 0.19, 0, side * 0.23, 0.3, side * 0.19, 0.54, 0];
      rod(kit, lip, (along) => 0.02 + Math.sin(along * HALF_TURN) * 0.05, '#50a838', { gloss: 0.7 });
      kit.group({ at: [side * 0.18, 0, 0.04], turn: [0, 0, -0.45] }, () => {
        kit.ball(0.185, '#a8e050', { gloss: 0.8, sides: 16 });
        face(kit, [0, 0.02, 0.18], 1, side > 0 ? 'glad' : 'asleep');
      });
    }
    kit.tube(spiral(1.3, 0.1, 0.03), 0.018, '#80c848', { at: [0.56, 0.1, 0], turn: [0, 0, HALF_TURN], steps: 16 });
    greenLeaf(kit, [0.5, 0.04, 0.04], 0.26, 0.9);
  });
}

export function familyTree(kit: Kit): void {
  kit.lathe([0, -0.5, 0.22, -0.5, 0.09, -0.4, 0.07, -0.15, 0.12, 0], WOOD, { sides: 10, mottle: 0.2 });
  for (const [x, y] of pairs([-0.28, 0, 0.28, 0, -0.18, 0.24, 0.18, 0.24, 0, 0.33, 0, 0.05]))
    kit.ball(0.21, gradient('#287838', '#78c850', -0.2, 0.2), { at: [x, y, 0], scale: [1, 0.95, 0.7], mottle: 0.2 });
  for (const side of SIDES)
    rod(kit, [0, -0.28, side * 0.1, -0.16, side * 0.22, -0.06], 0.035, WOOD, { at: [0, 0, 0.1] });
  pairs([-0.24, 0, 0.24, 0, 0, 0.27]).forEach(([x, y], relative) =>
    kit.group({ at: [x, y, 0.17] }, () => {
      kit.ring(0.115, 0.022, GOLD, { ...METAL, sides: 16 });
      kit.disc(0.11, ['#ffd8b0', '#c89060', '#ffe8d0'][relative], { glow: 0.3 });
      face(kit, [0, 0.01, 0.012], 0.62, (['cross', 'glad', 'asleep'] as const)[relative]);
    }),
  );
}

export function echoShell(kit: Kit): void {
  kit.group({ at: [-0.1, 0, 0], turn: [0, 0, 0.7] }, () => {
    const shell = gradient('#f0a878', '#fff0d8', -0.3, 0.3);
    kit.lathe([0, -0.52, 0.08, -0.36, 0.24, -0.08, 0.27, 0.1, 0.1, 0.2], shell, { gloss: 1 });
    kit.tube(
      curve(22, (along) => around(along * 3 * FULL_TURN, 0.17 * (1 - along), 0.16 + along * 0.38)),
      taper(0.1, 0.02),
      shell,
      { gloss: 1, steps: 40 },
    );
    repeat(8, (_, angle) =>
      kit.cylinder(0, 0.05, 0.15, CREAM, { at: around(angle, 0.3, 0.13), turn: [1.1, angle, 0], sides: 6 }),
    );
    kit.group({ at: [0.1, -0.15, 0.19], turn: [0.2, 0.4, -0.25] }, () => {
      blob(kit, [0, 0, 0], [0.14, 0.26, 0.04], gradient('#b02858', '#ff7898', -0.2, 0.25));
      kit.ring(0.15, 0.035, '#ffc0c8', { scale: [1, 1.75, 1], gloss: 1.4, sides: 18 });
    });
  });
  for (const radius of [0.26, 0.36, 0.46])
    kit.ring(radius, 0.02, '#90f0c0', { at: [0.08, -0.04, 0.1], turn: [0, 0, -0.1], arc: 1.1, glow: 1.2, sides: 8 });
}

export function clanBanner(kit: Kit): void {
  const cloth = [-0.29, 0.32, -0.29, -0.5, 0, -0.32, 0.29, -0.5, 0.29, 0.32];
  cutout(kit, cloth, 0.02, GOLD, { scale: [1.12, 1.08, 1], at: [0, -0.01, -0.015] });
  cutout(kit, cloth, 0.02, '#288848');
  for (const side of SIDES) {
    kit.patch(0.07, 0.7, '#185848', { at: [side * 0.19, -0.04, 0.022] });
    kit.patch(0.6, 0.045, '#c83840', { at: [0, side * 0.22 - 0.01, 0.025] });
    kit.ball(0.06, GOLD, { ...METAL, at: [side * 0.43, 0.35, 0] });
    rod(kit, [side * 0.36, 0.36, 0, 0.54], 0.014, TWINE);
    rod(kit, [side * 0.41, 0.33, side * 0.41, 0.12], 0.012, GOLD);
    kit.cylinder(0.015, 0.045, 0.14, '#c83840', { at: [side * 0.41, 0.06, 0] });
    kit.ring(0.1, 0.028, GOLD, {
      ...METAL,
      at: [side * 0.07, -0.01, 0.04],
      turn: [side * 0.2, 0, 0],
      glow: 0.3,
      sides: 16,
    });
  }
  rod(kit, [-0.42, 0.35, 0.42, 0.35], 0.035, WOOD, { at: [0, 0, 0.02] });
}

export function cairn(kit: Kit): void {
  const stones = [
    [0, -0.39, 0.42, 0.13],
    [0.03, -0.19, 0.33, 0.11],
    [-0.04, -0.01, 0.25, 0.1],
    [0.02, 0.14, 0.17, 0.075],
  ];
  stones.forEach(([x, y, width, height], stone) =>
    blob(kit, [x, y, 0], [width, height, width * 0.7], ['#8880a0', '#c0a088', '#90a8b8', '#d8c8b8'][stone], {
      turn: [0, 0, x * 3],
      mottle: 0.25,
      warp: 0.02,
    }),
  );
  for (const [x, y, z] of [
    [-0.24, -0.32, 0.19],
    [-0.13, -0.31, 0.23],
    [0.2, -0.12, 0.13],
  ])
    blob(kit, [x, y, z], [0.09, 0.04, 0.06], '#70b848');
  gem(kit, [0.22, -0.38, 0.25], 0.06, GOLD);
  kit.cylinder(0.055, 0.06, 0.13, CREAM, { at: [0.02, 0.27, 0], glow: 0.5 });
  tongue(kit, [0.02, 0.33, 0], 0.25);
}
