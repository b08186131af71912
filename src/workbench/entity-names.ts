/** What the panel calls an entity, and which entity a thing in the room is. */
import type { Serial } from '#components/core/serial.ts';
import type { Hotspot } from '#components/core/stage.ts';
import { each, find, has, read, serialOf } from '#components/entities.ts';
import { type AnyStore, COMPONENT_NAMES, type ComponentName, type Entity, type World } from '#components/world.ts';
import { cauldronOf, rackOf } from '#systems/brewing/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { KINDS } from '#systems/validation/index.ts';

export function componentsOf(world: World, entity: Entity): ComponentName[] {
  const isKind = (name: ComponentName) => Number(KINDS.includes(name));
  const names = COMPONENT_NAMES.filter((name) => has(world, entity, world.components[name]));
  return names.sort((first, second) => isKind(second) - isKind(first));
}

/** "Customer hazel #52". */
export function nameOfEntity(world: World, entity: Entity): string {
  const [kind] = componentsOf(world, entity).filter((name) => name !== 'Owner');
  const row: Record<string, unknown> = kind ? read<AnyStore>(world.components[kind], entity) : {};
  const detail = [row.id, row.type, row.resource].find((value) => typeof value === 'string');
  return [kind, detail, `#${serialOf(world, entity)}`].filter(Boolean).join(' ');
}

export function entityChoices(world: World, entities: Iterable<Entity>): Record<string, Serial> {
  return Object.fromEntries([...entities].map((entity) => [nameOfEntity(world, entity), serialOf(world, entity)]));
}

/** The cat, the door, the bell and the book are no entities: their state is the shop's. */
export function entityAt(world: World, hotspot: Hotspot): Entity | undefined {
  if ('serial' in hotspot) return find(world, hotspot.serial);
  const { Building, Cauldron } = world.components;
  switch (hotspot.kind) {
    case 'cauldron':
      return each(world, Cauldron).find((pot) => !Cauldron.steeps[pot]);
    case 'spoon':
    case 'fire':
      return cauldronOf(world);
    case 'teapot':
      return each(world, Building).find((building) => Building.id[building] === hotspot.kind);
    case 'rack':
      return rackOf(world).at(0) ?? shopOf(world);
    default:
      return shopOf(world);
  }
}
