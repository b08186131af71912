/** How a component is declared: its fields, whether it is saved or derived, and where it may be. */
import * as z from 'zod/mini';
import type { Content } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';

export type Fields = Record<string, z.ZodMiniType>;

/** A component that says what an entity is. Every saved entity has exactly one such. */
interface KindPlacement<Name extends string> {
  /** How many of them a game has. */
  readonly kind: 'one' | 'one or none' | 'many';
  readonly ownedBy: readonly (Name | 'nobody')[];
}

/** A component that is part of an entity with any one of these. */
interface PartPlacement<Name extends string> {
  readonly on: readonly Name[] | 'anything';
}

/** Where a saved component may be. Loading refuses it anywhere else. */
export type Placement<Name extends string> = (KindPlacement<Name> | PartPlacement<Name>) & {
  /** The entity must have all of these too. */
  readonly comesWith?: readonly Name[];
};

export interface Definition<Shape extends Fields = Fields, Name extends string = string> {
  readonly fields: Shape;
  /** null for a derived component. */
  readonly placement: Placement<Name> | null;
}

/** Written to saves, and checked against its placement and its fields on load. */
export const saved = <Shape extends Fields, const Name extends string = never>(
  placement: Placement<Name>,
  fields: Shape,
): Definition<Shape, Exclude<Name, 'nobody'>> => ({
  fields,
  placement: placement as Placement<Exclude<Name, 'nobody'>>,
});

/** Left out of saves: rebuilt from saved components, or gone by the end of the tick. */
export const derived = <Shape extends Fields>(fields: Shape): Definition<Shape, never> => ({ fields, placement: null });

const FARTHEST = 100;
/** A place in or near the shop, or in the cellar. */
const metres = z.number().check(z.gte(-FARTHEST), z.lte(FARTHEST));

const isSerial = (value: unknown) => Number.isSafeInteger(value) && (value as number) > 0;

/** Common field types. Loading recognises the references among them, and checks that each leads somewhere. */
export const field = {
  count: z.int().check(z.gte(0)),
  amount: z.number().check(z.gte(0)),
  metres,
  point: z.object({ x: metres, z: metres }),
  /** So many each of some rows of loot. */
  finds: z.readonly(z.array(z.object({ id: z.string(), count: z.int().check(z.gte(0)) }))),
  flag: z.boolean(),
  text: z.string(),
  entity: z.custom<Serial>(isSerial, 'expected the serial number of an entity'),
  optionalEntity: z.custom<Serial | null>((value) => value === null || isSerial(value), 'expected a serial or null'),
  ingredientId: z.string(),
  statusId: z.string(),
  buildingId: z.string(),
  customerId: z.string(),
  potionTypeId: z.string(),
  charmId: z.string(),
  towerId: z.string(),
  eventId: z.string(),
  remedyId: z.string(),
  attackId: z.string(),
  creatureId: z.string(),
  lootId: z.string(),
  projectileId: z.string(),
  shrineId: z.string(),
  trapId: z.string(),
  weaponId: z.string(),
};

/** The sheet into which each kind of id field points. */
export const SHEET_OF_FIELD = new Map<z.ZodMiniType, keyof Content>([
  [field.ingredientId, 'ingredients'],
  [field.statusId, 'statuses'],
  [field.buildingId, 'buildings'],
  [field.customerId, 'customers'],
  [field.potionTypeId, 'potions'],
  [field.charmId, 'charms'],
  [field.towerId, 'towers'],
  [field.eventId, 'events'],
  [field.remedyId, 'remedies'],
  [field.attackId, 'attacks'],
  [field.creatureId, 'creatures'],
  [field.lootId, 'loot'],
  [field.projectileId, 'projectiles'],
  [field.shrineId, 'shrines'],
  [field.trapId, 'traps'],
  [field.weaponId, 'weapons'],
]);

/** A field of a derived component, which needs a type but no checking. */
export const unchecked = <Value>() => z.custom<Value>();
