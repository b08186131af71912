/** Reads about buildings. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';

export function isBuilt(world: World, id: string): boolean {
  const { Building } = world.components;
  return each(world, Building).some((building) => Building.id[building] === id);
}
