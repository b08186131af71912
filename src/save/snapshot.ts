/** From a snapshot back to a world, and the hash by which two worlds are compared. */
import type { Content } from '#components/core/content.ts';
import { attach, get, setOwner, spawnWithSerial } from '#components/entities.ts';
import { type AnyStore, createEmptyWorld, type World } from '#components/world.ts';
import { SAVED_COMPONENTS, type Snapshot, takeSnapshot } from '#systems/core/index.ts';
import { fingerprint } from './fingerprint.ts';

/** A fresh world with the snapshot's components, and no derived ones yet. */
export function restoreSnapshot(snapshot: Snapshot, content: Content): World {
  const world = createEmptyWorld(content);
  world.index.nextSerial = snapshot.nextSerial;
  for (const { serial } of snapshot.entities) spawnWithSerial(world, serial);

  for (const saved of snapshot.entities) {
    const entity = get(world, saved.serial);
    if (saved.Owner) setOwner(world, entity, get(world, saved.Owner.owner));
    for (const name of SAVED_COMPONENTS) {
      const row = saved[name];
      if (row) attach<AnyStore>(world, entity, world.components[name], row);
    }
  }
  return world;
}

/** Equal for two worlds exactly when they will play on alike. */
export const hashState = (world: World): string => fingerprint(takeSnapshot(world));
