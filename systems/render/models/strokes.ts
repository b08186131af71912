/** Shorthand for small models that are drawn facing the viewer, as charms and ingredients are. */
import { LatheGeometry, IcosahedronGeometry, MathUtils } from 'three';
import { curve, flatPath } from '#render/ingredients/parts.ts';
import { bent, faceted, pairs, pathThrough, polygon, puffed, smoothProfile } from '#render/kit/geometry.ts';
import type { Kit, Part } from '#render/kit/kit.ts';
import type { Paint } from '#render/kit/draft.ts';
import { around, blend, FLAT, FULL_TURN, gradient, repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { CREAM, OAK, WHITE } from '#render/models/palette.ts';

export const METAL = { gloss: 1.2 };
export const SILVER = '#b8c4dc';
export const RAINBOW = ['#f0384c', '#ff8a24', '#ffd838', '#48c858', '#38a0f0', '#9858e8'] as const;

/** An ellipsoid with these radii. */
export function blob(kit: Kit, at: Triple, radii: Triple, paint: Paint, part: Part = {}): void {
  const radius = Math.max(...radii);
  kit.ball(radius, paint, { at, scale: [radii[0] / radius, radii[1] / radius, radii[2] / radius], ...part });
}

/** A tube through x, y, x, y, ... */
export function rod(
  kit: Kit,
  corners: readonly number[],
  radius: Parameters<Kit['tube']>[1],
  paint: Paint,
  part: Parameters<Kit['tube']>[3] = {},
): void {
  kit.tube(flatPath(corners), radius, paint, { steps: corners.length === 4 ? 2 : corners.length * 2, ...part });
}

export function taper(from: number, to: number): (along: number) => number {
  return (along) => MathUtils.lerp(from, to, along);
}

/** A level ring about the upright axis. */
export function band(kit: Kit, radius: number, height: number, thickness: number, paint: Paint): void {
  kit.ring(radius, thickness, paint, { at: [0, height, 0], turn: FLAT, gloss: 1, sides: 20 });
}

/** A cushion with the corners x, y, x, y, ... */
export function cutout(kit: Kit, corners: readonly number[], halfDepth: number, paint: Paint, part: Part = {}): void {
  kit.add(puffed(polygon(corners), halfDepth), paint, part);
}

/** A smooth outline through x, y, x, y, ... */
export function rounded(corners: readonly number[]): number[] {
  const path = pathThrough(flatPath(corners));
  path.closed = true;
  return path
    .getPoints(corners.length * 2)
    .slice(1)
    .flatMap(({ x, y }) => [x, y]);
}

/** A point on a circle that faces the viewer, clockwise from the top. */
export function onDial(angle: number, radius: number, z = 0): Triple {
  return [Math.sin(angle) * radius, Math.cos(angle) * radius, z];
}

export function spiral(turns: number, from: number, to: number): Triple[] {
  return curve(Math.ceil(turns * 8), (along) => onDial(along * turns * FULL_TURN, MathUtils.lerp(from, to, along)));
}

/** A cut stone. */
export function gem(kit: Kit, at: Triple, radius: number, paint: Paint, part: Part = {}): void {
  kit.add(faceted(new IcosahedronGeometry(radius)), paint, { at, gloss: 1.4, glow: 0.45, ...part });
}

/** A flame that stands on its place. */
export function tongue(kit: Kit, at: Triple, height: number, lean = 0): void {
  const shape = () =>
    bent(new LatheGeometry(smoothProfile([0, 0, 0.24, 0.12, 0.27, 0.36, 0.12, 0.7, 0, 1], 9), 8), (point) => {
      point.x += Math.sin(point.y * 6) * 0.09 * point.y;
      point.z *= 0.5;
    });
  kit.group({ at, scale: height, turn: [0, 0, lean] }, () => {
    kit.add(shape(), gradient('#ff7a10', '#f03010', 0.2, 1), { glow: 1.3 });
    kit.add(shape(), gradient('#fff0a0', '#ffc020', 0.1, 0.9), { at: [0, 0.05, 0.1], scale: 0.6, glow: 1.7 });
  });
}

/** A metre tall, standing on its origin. */
export function toadstool(kit: Kit, cap: string): void {
  kit.lathe([0, 0, 0.2, 0.04, 0.17, 0.3, 0.13, 0.62], CREAM, { sides: 10, steps: 5 });
  kit.lathe([0, 0.56, 0.44, 0.54, 0.44, 0.72, 0.25, 0.93, 0, 1], cap, { sides: 14, steps: 9, gloss: 0.6 });
  for (const [angle, y] of pairs([-0.7, 0.72, 0.55, 0.7, -0.05, 0.87]))
    kit.ball(0.08, WHITE, { at: around(angle, y > 0.8 ? 0.32 : 0.43, y), turn: [-0.6, angle, 0], scale: [1, 1, 0.45] });
}

/** Two thirds of a metre tall, with its cup up. */
export function acorn(kit: Kit, nut: string, cup: string): void {
  const shell = gradient(blend(nut, OAK, 0.5), nut, -0.36, 0);
  kit.lathe([0, -0.38, 0.06, -0.33, 0.19, -0.2, 0.22, 0.08], shell, { gloss: 1, steps: 10 });
  kit.lathe([0.2, 0.02, 0.26, 0.06, 0.22, 0.19, 0, 0.26], cup);
  repeat(20, (scale, angle) => {
    const [radius, y] = scale % 2 ? [0.2, 0.17] : [0.235, 0.08];
    kit.ball(0.05, kit.dice.vary(cup, 0.08), { at: around(angle, radius, y), sides: 5 });
  });
}
