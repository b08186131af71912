/** Every saved component of a world as plain data, keyed by names, and back. It knows no component in particular. */
import type { Content } from '#components/data/content.ts';
import type { Serial } from '#components/data/serial.ts';
import { attach, each, get, read, serialOf, setOwner, spawnWithSerial } from '#components/entities.ts';
import {
  type AnyStore,
  COMPONENT_NAMES,
  type ComponentName,
  createEmptyWorld,
  DEFINITIONS,
  type RowOf,
  type World,
} from '#components/world.ts';
import { fingerprint } from './fingerprint.ts';

export type SavedEntity = { readonly serial: Serial } & { [Name in ComponentName]?: RowOf<Name> };

export interface Snapshot {
  readonly nextSerial: number;
  /** In serial order. */
  readonly entities: readonly SavedEntity[];
}

export const SAVED_COMPONENTS = COMPONENT_NAMES.filter((name) => DEFINITIONS[name].persistence === 'saved');

export function takeSnapshot(world: World): Snapshot {
  const serials = [...world.index.entities.keys()].sort((first, second) => first - second);
  const entities = new Map(serials.map((serial) => [serial, { serial }]));
  for (const name of SAVED_COMPONENTS) {
    const store: AnyStore = world.components[name];
    for (const entity of each(world, store)) {
      Object.assign(entities.get(serialOf(world, entity)) ?? {}, { [name]: read(store, entity) });
    }
  }
  return { nextSerial: world.index.nextSerial, entities: [...entities.values()] };
}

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
