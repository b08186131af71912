/** The one way to spawn, change, find and remove entities. It keeps bitecs's traps away from the systems. */
import { addComponent, addEntity, getEntityComponents, hasComponent, removeComponent } from 'bitecs';
import type { Serial } from '#components/core/serial.ts';
import { type AnyStore, type Entity, META, type QueryTerm, type RowIn, type World } from './world.ts';

type Columns = Record<string, unknown[]>;

const NONE: readonly Entity[] = [];

export function spawn(world: World, owner?: Entity): Entity {
  const entity = spawnWithSerial(world, world.index.nextSerial++ as Serial);
  if (owner !== undefined) setOwner(world, entity, owner);
  return entity;
}

/** For loading, where serial numbers are given. */
export function spawnWithSerial(world: World, serial: Serial): Entity {
  const entity = addEntity(world) as Entity;
  world.index.serials[entity] = serial;
  world.index.entities.set(serial, entity);
  world.index.children[entity] = NONE;
  return entity;
}

export const serialOf = (world: World, entity: Entity): Serial => world.index.serials[entity];

/** The entity with this serial number, if it lives and has the given component. */
export function find(world: World, serial: Serial, store?: AnyStore): Entity | undefined {
  const entity = world.index.entities.get(serial);
  return entity !== undefined && (!store || has(world, entity, store)) ? entity : undefined;
}

/** The entity with this serial number, where its absence would be a bug. */
export function get(world: World, serial: Serial): Entity {
  const entity = find(world, serial);
  if (entity === undefined) throw new Error(`No entity has the serial number ${serial}.`);
  return entity;
}

export const has = (world: World, entity: Entity, store: AnyStore): boolean => hasComponent(world, entity, store);

/** Writes every field, because a reused id still holds its last owner's values. */
export function attach<S extends AnyStore>(world: World, entity: Entity, store: S, row: RowIn<S>): void {
  addComponent(world, entity, store);
  const columns = store as unknown as Columns;
  for (const name of store[META].fields) columns[name][entity] = (row as Record<string, unknown>)[name];
}

export function detach(world: World, entity: Entity, store: AnyStore): void {
  if (has(world, entity, store)) removeComponent(world, entity, store);
}

/** A copy of one entity's values. */
export function read<S extends AnyStore>(store: S, entity: Entity): RowIn<S> {
  const columns = store as unknown as Columns;
  return Object.fromEntries(store[META].fields.map((name) => [name, columns[name][entity]])) as RowIn<S>;
}

/**
 * The entities that have all these components, in serial order.
 * The list never changes, so it is safe to spawn and despawn while walking it.
 */
export function each(world: World, ...terms: [AnyStore, ...QueryTerm[]]): readonly Entity[] {
  return world.index.rosters.find(world, terms).list;
}

/** Leaves out those that have this component: `each(world, Order, not(Quote))`. */
export const not = (store: AnyStore): QueryTerm => (store[META].absence ??= { lacks: store });

/** Takes an intent off all that have it, and returns each with what it asked. */
export function takeAll<S extends AnyStore>(world: World, store: S): readonly (readonly [Entity, RowIn<S>])[] {
  return each(world, store).map((entity) => {
    detach(world, entity, store);
    return [entity, read(store, entity)];
  });
}

/** The one entity with this component. */
export function only(world: World, store: AnyStore): Entity {
  const entity: Entity | undefined = each(world, store)[0];
  if (entity === undefined) throw new Error(`The world has no entity with ${store[META].name}.`);
  return entity;
}

function inSerialOrder(world: World, entities: Entity[]): Entity[] {
  const { serials } = world.index;
  return entities.sort((first, second) => serials[first] - serials[second]);
}

export function ownerOf(world: World, entity: Entity): Entity | undefined {
  const { Owner } = world.components;
  return has(world, entity, Owner) ? find(world, Owner.owner[entity]) : undefined;
}

/** The owner of something that never stands alone, such as a status or a token. */
export const holderOf = (world: World, entity: Entity): Entity => get(world, world.components.Owner.owner[entity]);

/** What an entity owns, in serial order; with a store, only those that have it. */
export function childrenOf(world: World, owner: Entity, store?: AnyStore): readonly Entity[] {
  const children = world.index.children[owner];
  return store ? children.filter((child) => has(world, child, store)) : children;
}

export function setOwner(world: World, entity: Entity, owner: Entity): void {
  leaveOwner(world, entity);
  attach(world, entity, world.components.Owner, { owner: serialOf(world, owner) });
  world.index.children[owner] = inSerialOrder(world, [...childrenOf(world, owner), entity]);
}

function leaveOwner(world: World, entity: Entity): void {
  const owner = ownerOf(world, entity);
  if (owner === undefined) return;
  const siblings = childrenOf(world, owner).filter((child) => child !== entity);
  world.index.children[owner] = siblings;
}

/** Takes the entity and all it owns out of every query now. The id is not reused before the tick ends. */
export function despawn(world: World, entity: Entity): void {
  const { index } = world;
  if (!index.entities.has(serialOf(world, entity))) return;

  for (const child of childrenOf(world, entity)) despawn(world, child);
  leaveOwner(world, entity);
  const stores = getEntityComponents(world, entity) as AnyStore[];
  for (const store of stores) detach(world, entity, store);
  index.entities.delete(serialOf(world, entity));
  index.despawned.push({ entity, stores });
}

/** A column would otherwise keep a dead entity's lists and objects, and all that is cached by them, for good. */
export function dropObjects(store: AnyStore, entity: Entity): void {
  const columns = store as unknown as Columns;
  for (const name of store[META].fields) if (typeof columns[name][entity] === 'object') columns[name][entity] = null;
}
