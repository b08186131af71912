/** Stones and instruments with something odd about them. */
import { DodecahedronGeometry, IcosahedronGeometry, OctahedronGeometry, SphereGeometry, Vector3 } from 'three';
import { faceted, polygon, puffed, star } from '#render/kit/geometry.ts';
import type { Kit } from '#render/kit/kit.ts';
import { around, blend, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { crescent, heart } from '#render/models/outlines.ts';
import { BRASS, GOLD, WHITE, WOOD } from '#render/models/palette.ts';
import { twinkle } from './minerals.ts';
import { curve, glint } from './parts.ts';
import { GLASS } from './vessels.ts';

export function riverPearl(kit: Kit): void {
  const valve = (at: Triple, pitch: number) =>
    kit.group({ at, turn: [pitch, 0, 0] }, () => {
      repeat(9, (rib) => {
        const length = 0.6 - Math.abs(rib - 4) * 0.025;
        kit.leaf(length, gradient('#f8d8e8', rib % 2 ? '#5878b8' : '#78a0d0', 0.25, length), {
          turn: [0, 0, (rib - 4) * 0.24],
          scale: [0.65, 1, 0.9],
          gloss: 1,
          sides: 10,
        });
      });
    });
  valve([0, -0.16, -0.2], -0.1);
  valve([0, -0.16, -0.2], 1.85);
  kit.ball(0.17, gradient('#e8c0d8', WHITE, -0.17, 0.08), { at: [0, -0.05, 0.1], gloss: 2, glow: 0.4, sides: 22 });
  twinkle(kit, [0.12, 0.07, 0.28], 0.1, '#fff0b0');
}

export function lodestone(kit: Kit): void {
  kit.add(new DodecahedronGeometry(0.33), ({ x }) => blend('#3858b8', '#c83840', x * 2.5 + 0.5), {
    turn: [0.3, 0.2, 0.3],
    scale: [1.1, 0.9, 0.9],
    gloss: 0.9,
  });
  for (const roll of [0.5, 1.3, 2.6, 3.9, 5.3]) {
    kit.group({ turn: [0.25, 0, roll] }, () => {
      kit.cylinder(0.02, 0.008, 0.22, '#c8d0e0', { at: [0, 0.38, 0], gloss: 1 });
      kit.cylinder(0.05, 0.05, 0.02, '#c8d0e0', { at: [0, 0.49, 0], gloss: 1 });
    });
  }
  kit.group({ at: [-0.08, 0.06, 0.31], turn: [0, 0, 0.7] }, () => {
    const metal = { gloss: 1, glow: 0.3 };
    kit.ring(0.06, 0.02, GOLD, metal);
    kit.box([0.03, 0.26, 0.03], GOLD, { ...metal, at: [0, -0.19, 0] });
    for (const y of [-0.23, -0.3]) kit.box([0.07, 0.03, 0.03], GOLD, { ...metal, at: [0.04, y, 0] });
  });
}

export function copperCoil(kit: Kit): void {
  const copper = { gloss: 1.6, glow: 0.15 };
  kit.group({ turn: [0.15, 0, -0.45] }, () => {
    kit.tube(
      curve(60, (along) => around(along * 11 * HALF_TURN + QUARTER_TURN, 0.2, along * 0.68 - 0.34)),
      0.038,
      '#e07030',
      { ...copper, sides: 8, steps: 110 },
    );
    for (const side of SIDES) kit.ball(0.065, '#48c8a8', { ...copper, at: [-side * 0.2, side * 0.34, 0], sides: 12 });
  });
  const bolt = polygon([0.04, 0.16, -0.07, -0.02, 0, -0.01, -0.04, -0.16, 0.08, 0.04, 0.01, 0.03]);
  for (const side of SIDES)
    kit.slab(bolt, 0.01, '#fff060', { at: [side * 0.38, -side * 0.2, 0], turn: [0, 0, 0.3], glow: 1.6 });
}

export function hourglassSand(kit: Kit): void {
  const sand = { glow: 0.4, sides: 18 };
  const clear = { ...GLASS, steps: 8 };
  kit.group({ turn: [0, 0, -0.2] }, () => {
    kit.lathe([0.17, -0.38, 0.22, -0.3, 0.205, -0.22], '#f8b830', sand);
    kit.lathe([0.205, -0.22, 0.12, -0.1, 0.035, 0], '#78a8d0', clear);
    kit.lathe([0.035, 0, 0.12, 0.1, 0.19, 0.19], '#f8b830', sand);
    kit.lathe([0.19, 0.19, 0.22, 0.3, 0.17, 0.38], '#78a8d0', clear);
    kit.tube(
      [
        [0, 0, 0.04],
        [0, -0.1, 0.125],
        [0, -0.22, 0.21],
      ],
      (along) => 0.01 + along ** 4 * 0.03,
      '#f8b830',
      { glow: 0.6 },
    );
    for (const side of SIDES) {
      kit.cylinder(0.32, 0.32, 0.07, WOOD, { at: [0, side * 0.41, 0], sides: 20 });
      kit.cylinder(0.022, 0.022, 0.8, BRASS, { at: [side * 0.275, 0, 0], gloss: 1 });
      kit.ball(0.045, BRASS, { at: [side * 0.275, 0, 0], gloss: 1, sides: 10 });
    }
    glint(kit, [-0.11, 0.28, 0.19], 0.1, 0);
  });
}

export function glassPrism(kit: Kit): void {
  ['#ff4858', '#ffa030', '#ffe848', '#48d868', '#48a8ff', '#a860ff'].forEach((colour, ray) => {
    const top = 0.14 - ray * 0.075;
    kit.slab(polygon([0, 0.04, 0.54, top - 0.075, 0.54, top]), 0, colour, { at: [0, 0, -0.2], glow: 1 });
  });
  kit.box([0.45, 0.035, 0.01], WHITE, { at: [-0.33, 0, -0.1], turn: [0, 0, 0.3], glow: 1.5 });
  kit.group({ at: [-0.08, -0.05, 0], turn: [0, -0.3, 0] }, () => {
    const corners = [-0.32, -0.24, 0.32, -0.24, 0, 0.38];
    kit.slab(polygon(corners), 0.28, gradient('#4890d0', '#d8f8ff', -0.24, 0.38), {
      at: [0, 0, -0.14],
      gloss: 1.5,
      glow: 0.3,
    });
    kit.slab(polygon(corners), 0, gradient('#b8f0ff', '#68a8e8', -0.24, 0.38), {
      at: [0, -0.01, 0.145],
      scale: 0.68,
      glow: 0.5,
    });
    glint(kit, [-0.1, 0.06, 0.16], 0.26);
  });
}

export function thunderEgg(kit: Kit): void {
  kit.group({ turn: [-0.1, -0.3, 0] }, () => {
    kit.add(faceted(new SphereGeometry(0.42, 8, 8, HALF_TURN, HALF_TURN)), '#786878', {
      scale: [0.9, 1.1, 1],
      mottle: 0.3,
    });
    ['#887880', '#f0e8f8', '#8858d8'].forEach((colour, band) =>
      kit.ring(0.365 - band * 0.055, 0.04 - band * 0.006, colour, {
        scale: [0.92, 1.14, 1],
        warp: 0.02,
        gloss: band * 0.5,
      }),
    );
    kit.disc(0.34, '#201050', { at: [0, 0, -0.02], scale: [0.9, 1.1, 1] });
    repeat(13, (_, angle) =>
      kit.add(new OctahedronGeometry(0.065), kit.dice.vary('#b888ff', 0.08), {
        at: [Math.sin(angle) * 0.19, Math.cos(angle) * 0.24, 0],
        turn: [0.4, 0.5, -angle],
        glow: 0.35,
        gloss: 1,
      }),
    );
    kit.slab(polygon([0.07, 0.22, -0.11, -0.03, -0.01, -0.02, -0.07, -0.23, 0.12, 0.05, 0.02, 0.04]), 0.03, '#ffe040', {
      at: [0, 0, 0.06],
      glow: 1.8,
    });
  });
}

export function lookingGlass(kit: Kit): void {
  const gilt = { gloss: 1.3, glow: 0.15 };
  kit.group({ at: [0.05, 0.12, 0], turn: [0, 0, -0.4] }, () => {
    kit.group({ scale: [0.85, 1.05, 1] }, () => {
      kit.ball(0.28, gradient('#5878d0', '#d8f8ff', -0.25, 0.25), { scale: [1, 1, 0.05], glow: 0.5 });
      kit.ring(0.28, 0.035, GOLD, gilt);
      repeat(14, (_, angle) =>
        kit.ball(0.04, BRASS, { ...gilt, at: [Math.sin(angle) * 0.32, Math.cos(angle) * 0.32, 0], sides: 8 }),
      );
    });
    kit.lathe([0, -0.7, 0.06, -0.64, 0.035, -0.52, 0.03, -0.42, 0.07, -0.32], GOLD, gilt);
    kit.add(puffed(heart(0.05), 0.02), '#e83868', { ...gilt, at: [0, -0.33, 0.07] });
    glint(kit, [-0.07, 0.06, 0.03], 0.3, -0.3);
    glint(kit, [0.04, -0.02, 0.03], 0.18, -0.3);
  });
}

export function moonstone(kit: Kit): void {
  const sheen = ({ x, y }: Vector3) => blend('#88a0f8', '#fff8f0', 0.3 + y - x * 1.2);
  kit.group({ turn: [0, 0.15, 0.35] }, () => {
    kit.add(faceted(puffed(crescent(0.38), 0.11)), sheen, { gloss: 1.8, glow: 0.35 });
    for (const [x, y, radius] of [
      [-0.29, 0.06, 0.04],
      [-0.24, -0.14, 0.03],
      [-0.16, 0.25, 0.025],
    ]) {
      kit.ring(radius, 0.01, '#8890d8', { at: [x, y, 0.11], glow: 0.3 });
    }
  });
  kit.add(puffed(star(0.1), 0.025), '#ffd860', { at: [0.16, 0.06, 0], glow: 0.9 });
  twinkle(kit, [0.42, 0.1, 0], 0.07);
}

export function philosophersPebble(kit: Kit): void {
  const gilt = { gloss: 1, glow: 0.6 };
  kit.ring(0.44, 0.016, GOLD, { ...gilt, at: [0, 0, -0.2] });
  kit.ring(0.44, 0.016, GOLD, { ...gilt, at: [0, 0, -0.2], turn: [0, 0, QUARTER_TURN], sides: 3 });
  repeat(3, (_, angle) =>
    kit.ball(0.045, GOLD, { ...gilt, at: [Math.sin(angle) * 0.44, Math.cos(angle) * 0.44, -0.2], sides: 10 }),
  );
  kit.add(faceted(new IcosahedronGeometry(0.25, 1)), gradient('#700828', '#ff3848', -0.25, 0.2), {
    turn: [0.2, 0.3, -0.3],
    scale: [1.15, 0.9, 0.8],
    gloss: 1.5,
    glow: 0.3,
  });
  twinkle(kit, [-0.12, 0.1, 0.25], 0.11);
}

export function coalNugget(kit: Kit): void {
  const ember = { glow: 1.3, steps: 3 };
  kit.ball(0.4, '#ff5010', { at: [0, -0.31, 0], scale: [1.05, 0.12, 0.7], glow: 1 });
  for (const [x, y, radius] of [
    [0, 0, 0.34],
    [-0.3, -0.2, 0.16],
    [0.31, -0.21, 0.14],
  ]) {
    kit.add(new DodecahedronGeometry(radius), gradient('#682010', '#302c3c', -radius, 0), {
      at: [x, y, Math.abs(x) * 0.5],
      turn: [0.55 + x, x * 3, 0],
      gloss: 0.8,
    });
  }
  kit.tube(
    [
      [-0.2, 0.2, 0.19],
      [-0.1, 0.08, 0.29],
      [-0.04, 0, 0.3],
      [-0.1, -0.2, 0.27],
    ],
    0.016,
    '#ff9020',
    ember,
  );
  kit.tube(
    [
      [-0.04, 0, 0.3],
      [0.08, -0.06, 0.3],
      [0.14, 0.04, 0.29],
      [0.26, 0.02, 0.2],
    ],
    0.014,
    '#ffb030',
    ember,
  );
  twinkle(kit, [0.28, 0.34, 0], 0.09, '#ffb030');
}
