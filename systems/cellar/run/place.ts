/** Moves what stands in the cellar. */
import type { Point } from '#components/core/layout.ts';
import { each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';

export function moveTo(world: World, entity: Entity, { x, z }: Point): void {
  const { Position } = world.components;
  Position.x[entity] = x;
  Position.z[entity] = z;
}

/** The renderer blends from these. */
export function rememberPlaces(world: World): void {
  const { Position, Underground } = world.components;
  for (const entity of each(world, Underground)) {
    Position.previousX[entity] = Position.x[entity];
    Position.previousZ[entity] = Position.z[entity];
  }
}
