/** Every saved component of a world as plain data, keyed by names. It knows no component in particular. */
import type { Serial } from '#components/core/serial.ts';
import { each, read, serialOf } from '#components/entities.ts';
import {
  type AnyStore,
  COMPONENT_NAMES,
  type ComponentName,
  placementOf,
  type RowOf,
  type World,
} from '#components/world.ts';

export type SavedEntity = { readonly serial: Serial } & { [Name in ComponentName]?: RowOf<Name> };

export interface Snapshot {
  readonly nextSerial: number;
  /** In serial order. */
  readonly entities: readonly SavedEntity[];
}

export const SAVED_COMPONENTS = COMPONENT_NAMES.filter((name) => placementOf(name) !== null);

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

export type Lookup = ReadonlyMap<Serial, SavedEntity>;
