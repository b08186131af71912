/** The world: every component's store, the content that it plays with, and its queues. */
import { createWorld, type World as BitWorld } from 'bitecs';
import type { Content } from '#components/core/content.ts';
import type { GameEvent } from '#components/core/events.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Command } from '#systems/commands.ts';
import type { Definition, Placement } from './define.ts';
import { RosterTree } from './rosters.ts';
import type * as z from 'zod/mini';
import * as brewing from './brewing.ts';
import * as cellar from './cellar.ts';
import * as cellarFight from './cellar-fight.ts';
import * as charms from './charms.ts';
import * as core from './core.ts';
import * as customers from './customers.ts';
import * as desk from './desk.ts';
import * as festivals from './festivals.ts';
import * as hearth from './hearth.ts';
import * as ingredients from './ingredients.ts';
import * as market from './market.ts';
import * as orders from './orders.ts';
import * as pantry from './pantry.ts';
import * as regulars from './regulars.ts';
import * as setAside from './set-aside.ts';
import * as statuses from './statuses.ts';
import * as story from './story.ts';
import * as trade from './trade.ts';
import * as workbench from './workbench.ts';

const DECLARED = {
  ...brewing,
  ...cellar,
  ...cellarFight,
  ...charms,
  ...core,
  ...customers,
  ...desk,
  ...festivals,
  ...hearth,
  ...ingredients,
  ...market,
  ...orders,
  ...pantry,
  ...regulars,
  ...setAside,
  ...statuses,
  ...story,
  ...trade,
  ...workbench,
};
type Declared = typeof DECLARED;

/** Every component that those files export, by its name. Declaring one is all it takes to store and save it. */
export const DEFINITIONS = Object.fromEntries(
  Object.entries(DECLARED).filter(([, exported]) => 'placement' in exported),
) as { [Name in keyof Declared as Declared[Name] extends Definition ? Name : never]: Declared[Name] };

export type ComponentName = keyof typeof DEFINITIONS;

/** This also has the compiler check that each placement names components that exist. */
export const placementOf = (name: ComponentName): Placement<ComponentName> | null => DEFINITIONS[name].placement;

export const COMPONENT_NAMES = Object.keys(DEFINITIONS).sort() as ComponentName[];

type FieldsOf<Name extends ComponentName> = (typeof DEFINITIONS)[Name]['fields'];
/** One entity's values of a component. */
export type RowOf<Name extends ComponentName> = { [Key in keyof FieldsOf<Name>]: z.infer<FieldsOf<Name>[Key]> };

/** A bitecs id: an index into the stores, reused once the entity is gone. Never keep one across ticks. */
export type Entity = number & { readonly brand: 'Entity' };

export const META = Symbol('store');

export interface StoreMeta {
  readonly name: string;
  readonly fields: readonly string[];
  /** Made once, so that a query which leaves this component out is found again. */
  absence?: { readonly lacks: AnyStore };
}

export interface AnyStore {
  readonly [META]: StoreMeta;
}

/** A store, or `not` of one. */
export type QueryTerm = AnyStore | { readonly lacks: AnyStore };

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
  /** By owner, in serial order. */
  readonly children: (readonly Entity[])[];
  readonly rosters: RosterTree;
  /** Despawned in this tick, with the components that they had. Their ids are freed at its end. */
  readonly despawned: { entity: Entity; stores: readonly AnyStore[] }[];
}

/** Runs one system of a tick, and notes how long it took. */
export type Stopwatch = (system: string, run: () => void) => void;

export interface World extends BitWorld {
  readonly components: Stores;
  readonly content: Content;
  readonly index: EntityIndex;
  /** Waiting to be resolved, one a tick. */
  readonly commands: Command[];
  /** What happened in the latest tick. */
  events: GameEvent[];
  /** The panel's, while it shows timings. It changes nothing in the game. */
  stopwatch: Stopwatch | null;
}

function createStore(name: ComponentName): AnyStore {
  const fields = Object.keys(DEFINITIONS[name].fields);
  const columns = Object.fromEntries(fields.map((fieldName) => [fieldName, []]));
  return { ...columns, [META]: { name, fields } };
}

/** A world with no entities. Its stores are its own, so worlds never share state. */
export function createEmptyWorld(content: Content): World {
  const components = Object.fromEntries(COMPONENT_NAMES.map((name) => [name, createStore(name)])) as Stores;
  const index: EntityIndex = {
    nextSerial: 1,
    serials: [],
    entities: new Map(),
    children: [],
    rosters: new RosterTree(),
    despawned: [],
  };
  return createWorld({ components, content, index, commands: [], events: [], stopwatch: null });
}
