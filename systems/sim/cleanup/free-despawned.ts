/** Hands the ids of this tick's despawned entities back to bitecs, now that no loop can still hold one. */
import { removeEntity } from 'bitecs';
import type { World } from '#components/world.ts';

export function freeDespawned(world: World): void {
  for (const entity of world.index.despawned.splice(0)) removeEntity(world, entity);
}
