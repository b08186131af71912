/** The set pieces of a tall wall. Each is two metres wide and nearly flat, faces the viewer, and has its foot at the origin. */
import { BoxGeometry, CylinderGeometry, LatheGeometry, PlaneGeometry, Vector3, Shape } from 'three';
import { bent, faceted, pairs, profilePoints } from '#render/kit/geometry.ts';
import type { Kit, Builder } from '#render/kit/kit.ts';
import { blend, FLAT, gradient, HALF_TURN, QUARTER_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { BRASS, CREAM, GOLD, OAK, POTION_COLOURS, WHITE } from '#render/models/palette.ts';
import { gem, rod, taper } from '#render/models/strokes.ts';
import { crystal } from './growths.ts';

const FACE = 0.09;

function archShape(halfWidth: number, spring: number): Shape {
  return new Shape().moveTo(-halfWidth, 0).lineTo(halfWidth, 0).absarc(0, spring, halfWidth, 0, HALF_TURN);
}

/** A stone arch like the shop's hearth, around a recess that glows from below. */
function arch(kit: Kit, stones: string, low: string, high: string): void {
  kit.slab(archShape(0.72, 1.1), 0, gradient(low, high, 0, 1.6), { at: [0, 0, FACE], glow: 1 });
  const block = (at: Triple, lean: number) =>
    kit.add(
      faceted(new CylinderGeometry(0.2, 0.27, 0.22, 4).rotateY(HALF_TURN / 4).rotateX(QUARTER_TURN)),
      kit.dice.vary(stones, 0.05),
      { at, turn: [0, 0, lean] },
    );
  repeat(7, (stone) => {
    const angle = (stone - 3) * 0.47;
    block([Math.sin(angle) * 0.82, 1.12 + Math.cos(angle) * 0.82, 0.16], -angle);
  });
  for (const side of SIDES) for (const y of [0.18, 0.54, 0.9]) block([side * 0.82, y, 0.16], 0);
}

export function flask(kit: Kit, at: Triple, scale: number): void {
  const colour = kit.dice.pick(POTION_COLOURS);
  const profile = [0.07, 0, 0.135, 0.12, 0.045, 0.26, 0.05, 0.37, 0, 0.37];
  const paint = ({ y }: Vector3) => (y > 0.3 ? CREAM : colour);
  kit.lathe(profile, paint, {
    at,
    scale: [scale, scale * kit.dice.between(0.9, 1.25), scale],
    glow: 0.5,
    sides: 6,
    sharp: true,
  });
}

export function potionShelves(kit: Kit): void {
  arch(kit, '#b890a8', '#a04838', '#38182c');
  for (const y of [0.2, 0.85]) {
    kit.add(new BoxGeometry(1.4, 0.09, 0.3), '#a85838', { at: [0, y, 0.2] });
    repeat(4, (jar) => flask(kit, [(jar - 1.5) * 0.31, y + 0.04, 0.24], 1.1));
  }
  kit.lamp([0, 1.2, 0.9], '#ffb070', 1.8, 1.5);
}

export function casks(kit: Kit): void {
  for (const [x, y] of pairs([-0.45, 0.45, 0.45, 0.45, 0, 1.22])) {
    kit.group({ at: [x, y, 0.14], turn: [QUARTER_TURN, 0, 0] }, () => {
      kit.lathe([0.46, -0.1, 0.44, 0.1], '#a85c34', { sharp: true, sides: 12 });
      kit.lathe([0.44, 0.1, 0.42, 0.18, 0.36, 0.18], '#484060', { sharp: true, sides: 12 });
      kit.disc(0.37, ({ x: across }) => blend('#e0a060', '#b87040', Math.abs(across) * 2.5), {
        at: [0, 0.16, 0],
        turn: FLAT,
        sides: 12,
      });
      kit.cylinder(0.05, 0.05, 0.16, BRASS, { at: [0, 0.22, 0.16], sides: 5, glow: 0.3 });
    });
  }
}

export const hearth =
  (stones: string): Builder =>
  (kit) => {
    arch(kit, stones, '#ff8020', '#501418');
    for (const side of SIDES)
      kit.cylinder(0.09, 0.09, 0.8, OAK, { at: [0, 0.12, 0.2], turn: [0, 0, QUARTER_TURN + side * 0.2], sides: 5 });
    for (const side of [-1, 0, 1]) kit.flame([side * 0.27, 0.12, 0.26], side ? 0.65 : 1, false);
    kit.halo([0, 0.6, 0.3], '#ff7a20', 1.1, 0.45);
    kit.lamp([0, 0.9, 1], '#ff9040', 3.6, 1.9);
  };

export function spring(kit: Kit): void {
  arch(kit, '#88a8a0', '#28a0b0', '#102838');
  const water = ({ x, y }: Vector3) => blend('#28a8d0', '#e0fff8', 0.3 - y * 0.5 + Math.sin(x * 24 + y * 3) * 0.25);
  const fall = bent(new PlaneGeometry(0.7, 1.3, 5, 3), (point) => {
    point.x *= 0.75 - point.y * 0.6;
    point.z = (0.65 - point.y) * 0.14;
  });
  kit.add(fall, water, { at: [0, 0.66, FACE + 0.03], glow: 1 });
  kit.disc(0.22, '#88a8a0', { at: [0, 1.36, FACE + 0.1], sides: 8 });
  kit.disc(0.12, '#103848', { at: [0, 1.33, FACE + 0.11], sides: 8 });
  repeat(4, (foam) => gem(kit, [(foam - 1.5) * 0.22, 0.06, 0.36], 0.13, WHITE, { turn: [foam, foam, 0] }));
  kit.disc(0.7, ({ x, y }) => blend('#a0f8f0', '#2088a8', Math.hypot(x, y) * 1.5), {
    at: [0, 0.02, 0.25],
    turn: FLAT,
    scale: [1, 0.7, 1],
    glow: 0.8,
    sides: 12,
  });
  kit.lamp([0, 1, 0.9], '#60e8e0', 2.2, 1.7);
}

/** Shelves of fungus, lit from within. */
export const brackets =
  (colour: string): Builder =>
  (kit) => {
    for (const [x, y, size] of [
      [-0.4, 0.5, 0.5],
      [0.35, 0.85, 0.62],
      [-0.3, 1.3, 0.44],
      [0.5, 1.6, 0.34],
      [0.6, 0.3, 0.28],
    ]) {
      const shelf = new LatheGeometry(
        profilePoints([1, 0, 0.85, 0.2, 0.55, 0.34, 0, 0.42]),
        7,
        -QUARTER_TURN,
        HALF_TURN,
      );
      const paint = (point: Vector3) => (point.y < 0.1 ? CREAM : blend(colour, '#302050', point.y * 3 - 0.6));
      kit.add(shelf, paint, { at: [x, y, FACE], scale: [size, size, size * 0.7], glow: 0.5 });
    }
    kit.lamp([0, 1.2, 1], colour, 1.8, 1.6);
  };

/** Somebody small lives here. */
export function burrow(kit: Kit): void {
  kit.slab(archShape(0.48, 0.75), 0, kit.dice.pick(['#c84040', '#289090']), { at: [0, 0, FACE + 0.02] });
  for (const x of [-0.24, 0, 0.24]) kit.patch(0.025, 1.1, OAK, { at: [x, 0.56, FACE + 0.03] });
  kit.disc(0.05, GOLD, { at: [0.33, 0.5, FACE + 0.04], sides: 6, glow: 0.6 });
  for (const [y, radius] of pairs([0.85, 0.17, 1.72, 0.22])) {
    kit.disc(radius + 0.05, OAK, { at: [0, y, FACE + 0.04], sides: 10 });
    kit.disc(radius, '#ffc850', { at: [0, y, FACE + 0.05], sides: 10, glow: 1.6 });
    for (const roll of [0, QUARTER_TURN])
      kit.patch(0.03, radius * 2, OAK, { at: [0, y, FACE + 0.06], turn: [0, 0, roll] });
  }
  for (const side of SIDES)
    rod(kit, [side * 0.3, 2.35, side * 0.5, 1.6, side * 0.66, 0.7, side * 0.95, 0], taper(0.26, 0.12), '#704830', {
      at: [0, 0, 0.1],
      sides: 5,
      steps: 6,
    });
  kit.lamp([0, 1.2, 0.9], '#ffd080', 1.8, 1.7);
}

/** A timbered gallery that ends in a seam of crystal. */
export function gallery(kit: Kit): void {
  kit.patch(1.5, 1.8, gradient('#7038c0', '#140c28', -0.9, 0.5), { at: [0, 0.9, FACE], glow: 1 });
  for (const side of SIDES) {
    kit.add(new BoxGeometry(0.24, 1.85, 0.24), '#b06c40', { at: [side * 0.78, 0.92, 0.14] });
    kit.add(new BoxGeometry(0.14, 0.6, 0.14), '#985830', { at: [side * 0.52, 1.58, 0.14], turn: [0, 0, side * 0.8] });
  }
  kit.add(new BoxGeometry(2, 0.26, 0.32), '#c07c48', { at: [0, 1.92, 0.14] });
  repeat(5, (shard) =>
    crystal(
      kit,
      { at: [(shard - 2) * 0.22, 0, 0.16], turn: [0, 0, (2 - shard) * 0.2], scale: 1.6 - Math.abs(shard - 2) * 0.35 },
      shard % 2 ? '#ff88c8' : '#80d8ff',
      0.7,
    ),
  );
  kit.lamp([0, 1, 0.9], '#d890ff', 2.2, 1.7);
}

export function boiler(kit: Kit): void {
  const copper = '#f08848';
  kit.lathe([0.5, 0, 0.62, 0.3, 0.62, 1.1, 0.4, 1.45, 0.14, 1.6, 0.14, 2.3], copper, {
    at: [0, 0, 0.08],
    scale: [1, 1, 0.4],
    sharp: true,
    sides: 10,
  });
  for (const y of [0.3, 1.05])
    kit.lathe([0.64, y, 0.64, y + 0.08], GOLD, { at: [0, 0, 0.08], scale: [1, 1, 0.42], sharp: true, sides: 10 });
  for (const side of SIDES)
    rod(kit, [side * 0.55, 0.8, side * 0.85, 0.95, side * 0.88, 2.25], 0.07, copper, {
      at: [0, 0, 0.16],
      sides: 5,
      steps: 5,
    });
  kit.disc(0.27, GOLD, { at: [0, 0.7, 0.34], sides: 10 });
  kit.disc(0.2, '#50f0b0', { at: [0, 0.7, 0.35], sides: 10, glow: 1.4 });
  kit.lamp([0, 1.3, 1], '#ffc080', 1.8, 1.6);
}
