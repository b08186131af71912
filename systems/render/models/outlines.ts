/** Outlines that several models share, each about its own middle. */
import { Shape } from 'three';
import { polygon } from '#render/kit/geometry.ts';
import { HALF_TURN } from '#render/kit/maths.ts';

export function heart(size: number): Shape {
  return new Shape()
    .moveTo(0, -size)
    .bezierCurveTo(size * 1.7, size * 0.1, size * 0.8, size * 1.35, 0, size * 0.5)
    .bezierCurveTo(-size * 0.8, size * 1.35, -size * 1.7, size * 0.1, 0, -size);
}

/** Its horns point right. */
export function crescent(radius: number): Shape {
  const horn = radius * Math.SQRT1_2;
  return new Shape()
    .absarc(0, 0, radius, HALF_TURN * 0.25, HALF_TURN * 1.75)
    .bezierCurveTo(-radius * 0.85, -radius * 0.95, -radius * 0.85, radius * 0.95, horn, horn);
}

/** Its point is up. */
export function teardrop(radius: number): Shape {
  return new Shape()
    .absarc(0, 0, radius, HALF_TURN, 2 * HALF_TURN)
    .quadraticCurveTo(radius, radius * 0.8, 0, radius * 2.2)
    .quadraticCurveTo(-radius, radius * 0.8, -radius, 0);
}

/** The sign of the lift, about `size` tall. */
export function downArrow(size: number): Shape {
  const corners = [-0.16, 0.42, -0.16, 0, -0.42, 0, 0, -0.48, 0.42, 0, 0.16, 0, 0.16, 0.42];
  return polygon(corners.map((length) => length * size));
}
