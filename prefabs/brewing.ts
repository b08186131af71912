/** Cauldrons, ingredients, crates of them, and potions. */
import type { Taste } from '#components/data/mix.ts';
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function spawnCauldron(world: World): Entity {
  const { Cauldron, BaseStats } = world.components;
  const cauldron = spawn(world);
  attach(world, cauldron, Cauldron, { moves: [], undone: [] });
  attach(world, cauldron, BaseStats, { values: {} });
  return cauldron;
}

export function spawnIngredient(world: World, owner: Entity, id: string): Entity {
  const ingredient = spawn(world, owner);
  attach(world, ingredient, world.components.Ingredient, { id });
  return ingredient;
}

export function spawnDelivery(world: World, ingredientIds: readonly string[], delivery: RowOf<'Delivery'>): Entity {
  const crate = spawn(world);
  attach(world, crate, world.components.Delivery, delivery);
  for (const id of ingredientIds) spawnIngredient(world, crate, id);
  return crate;
}

export function spawnPotion(world: World, owner: Entity, taste: Taste): Entity {
  const potion = spawn(world, owner);
  attach(world, potion, world.components.Potion, taste);
  return potion;
}
