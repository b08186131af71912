/** The world: every component's store, the content that it plays with, and its queues. */
import { createWorld, type World as BitWorld } from 'bitecs';
import type * as z from 'zod/mini';
import { Book, BrewIntent, Cauldron, Contents, Ingredient, InUse, Potion } from './brewing.ts';
import { Arrivals, Bill, Cue, Customer, Order, Position, Regular, Route } from './customers.ts';
import type { Command } from './data/commands.ts';
import type { Content } from './data/content.ts';
import type { GameEvent } from './data/events.ts';
import type { Serial } from './data/serial.ts';
import type { Definition } from './define.ts';
import {
  Building,
  BuildingToken,
  Cost,
  CrateToken,
  Delivery,
  IngredientToken,
  Offer,
  PotionToken,
  RefundToken,
  ResourceToken,
  RoundToken,
  Stock,
  Supplier,
  Transaction,
} from './economy.ts';
import { Calendar, Campaign, Dice, Ledger, NewDay, Owner, Sandbox, Shop, Tuning } from './shop.ts';
import { BaseStats, Stats, Status, Vitality, Zone } from './status.ts';

export const DEFINITIONS = {
  ...{ Owner, Shop, Calendar, NewDay, Dice, Tuning, Ledger, Campaign, Sandbox },
  ...{ Stock, Offer, Cost, Transaction, Supplier, Building, Delivery },
  ...{ ResourceToken, IngredientToken, CrateToken, BuildingToken, RoundToken, PotionToken, RefundToken },
  ...{ Ingredient, Cauldron, InUse, Contents, BrewIntent, Potion, Book },
  ...{ BaseStats, Stats, Vitality, Status, Zone },
  ...{ Customer, Order, Regular, Cue, Bill, Arrivals, Position, Route },
} satisfies Record<string, Definition>;

export type ComponentName = keyof typeof DEFINITIONS;
export const COMPONENT_NAMES = Object.keys(DEFINITIONS) as ComponentName[];

type FieldsOf<Name extends ComponentName> = (typeof DEFINITIONS)[Name]['fields'];
/** One entity's values of a component. */
export type RowOf<Name extends ComponentName> = { [Key in keyof FieldsOf<Name>]: z.infer<FieldsOf<Name>[Key]> };

/** A bitecs id: an index into the stores, reused once the entity is gone. Never keep one across ticks. */
export type Entity = number & { readonly brand: 'Entity' };

export const META = Symbol('store');

export interface StoreMeta {
  readonly name: string;
  readonly fields: readonly string[];
  /** Rises whenever an entity gains or loses the component, which outdates cached queries. */
  revision: number;
}

export interface AnyStore {
  readonly [META]: StoreMeta;
}

/**
 * One array a field, indexed by entity: `Cost.amount[cost]`.
 * Objects and arrays in a field are replaced, never changed, so a snapshot may share them.
 */
export type Store<Row> = { readonly [Key in keyof Row]: Row[Key][] } & AnyStore;
export type RowIn<Columns> = { [Key in keyof Columns & string]: Columns[Key] extends (infer Value)[] ? Value : never };

export type Stores = { readonly [Name in ComponentName]: Store<RowOf<Name>> };

/** Look-up tables that entities.ts keeps. All but `nextSerial` follow from the components. */
export interface EntityIndex {
  nextSerial: number;
  readonly serials: Serial[];
  readonly entities: Map<Serial, Entity>;
  /** Owner to children, in serial order. */
  readonly children: Map<Entity, readonly Entity[]>;
  readonly queries: Map<string, { revision: number; entities: readonly Entity[] }>;
  /** Despawned in this tick; their ids are freed at its end. */
  readonly despawned: Entity[];
}

export type World = BitWorld<{
  readonly components: Stores;
  readonly content: Content;
  readonly index: EntityIndex;
  /** Waiting to be resolved, one a tick. */
  readonly commands: Command[];
  /** What happened in the latest tick. */
  events: GameEvent[];
}>;

function createStore(name: ComponentName): AnyStore {
  const fields = Object.keys(DEFINITIONS[name].fields);
  const columns = Object.fromEntries(fields.map((fieldName) => [fieldName, []]));
  return { ...columns, [META]: { name, fields, revision: 0 } };
}

/** A world with no entities. Its stores are its own, so worlds never share state. */
export function createEmptyWorld(content: Content): World {
  const components = Object.fromEntries(COMPONENT_NAMES.map((name) => [name, createStore(name)])) as Stores;
  const index: EntityIndex = {
    nextSerial: 1,
    serials: [],
    entities: new Map(),
    children: new Map(),
    queries: new Map(),
    despawned: [],
  };
  return createWorld({ components, content, index, commands: [], events: [] });
}
