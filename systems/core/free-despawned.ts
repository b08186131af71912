/** Hands the ids of this tick's despawned entities back to bitecs, now that no loop can still hold one. */
import { removeEntity } from 'bitecs';
import { dropObjects } from '#components/entities.ts';
import type { World } from '#components/world.ts';

export function freeDespawned(world: World): void {
  for (const { entity, stores } of world.index.despawned.splice(0)) {
    for (const store of stores) dropObjects(store, entity);
    removeEntity(world, entity);
  }
}
