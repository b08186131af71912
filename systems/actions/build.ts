/** Adds a building to the shop. */
import { rowOf } from '#components/data/content.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnBuilding } from '#prefabs/economy.ts';
import { applyStatus } from './status.ts';

export function build(world: World, shop: Entity, id: string): void {
  const def = rowOf(world.content.buildings, id);
  spawnBuilding(world, def);
  if (def.shopStatus) applyStatus(world, shop, def.shopStatus);
  world.events.push({ type: 'built', building: id });
}
