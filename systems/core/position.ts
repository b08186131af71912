/** Where something stands, in the shop or the cellar. */
import type { Point } from '#components/core/layout.ts';
import type { Entity, World } from '#components/world.ts';

export function positionOf(world: World, entity: Entity): Point {
  const { Position } = world.components;
  return { x: Position.x[entity], z: Position.z[entity] };
}
