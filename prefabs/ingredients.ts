/** Ingredients, and crates of them. */
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function spawnIngredient(world: World, owner: Entity, id: string): Entity {
  const ingredient = spawn(world, owner);
  attach(world, ingredient, world.components.Ingredient, { id, age: 0 });
  return ingredient;
}

/** A crate that stands in the room. */
export function spawnDelivery(world: World, ingredientIds: readonly string[], kind: RowOf<'Delivery'>['kind']): Entity {
  const crate = spawn(world);
  attach(world, crate, world.components.Delivery, { kind, size: ingredientIds.length, arrived: true });
  for (const id of ingredientIds) spawnIngredient(world, crate, id);
  return crate;
}

/** A crate that is paid for, and will come overnight. */
export function spawnCrateOnOrder(world: World, size: number, kind: RowOf<'Delivery'>['kind'] = 'crate'): Entity {
  const crate = spawn(world);
  attach(world, crate, world.components.Delivery, { kind, size, arrived: false });
  return crate;
}
