/** Things that stand somewhere on the floor. */
import type { Point } from '#components/core/layout.ts';
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function placeAt(world: World, entity: Entity, { x, z }: Point): void {
  attach(world, entity, world.components.Position, { x, z, previousX: x, previousZ: z });
}

export function spawnCloud(world: World, owner: Entity, centre: Point, row: RowOf<'Zone'>): Entity {
  const zone = spawn(world, owner);
  attach(world, zone, world.components.Zone, row);
  attach(world, zone, world.components.Cloud, {});
  placeAt(world, zone, centre);
  return zone;
}
