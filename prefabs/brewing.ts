/** Cauldrons and potions. */
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function spawnCauldron(world: World, steeps: boolean): Entity {
  const cauldron = spawn(world);
  attach(world, cauldron, world.components.Cauldron, { type: firstPotionType(world), moves: [], steeps });
  return cauldron;
}

export function firstPotionType(world: World): string {
  return [...world.content.potions.values()].reduce((first, type) => (type.day < first.day ? type : first)).id;
}

export function spawnPotion(world: World, owner: Entity, row: RowOf<'Potion'>): Entity {
  const potion = spawn(world, owner);
  attach(world, potion, world.components.Potion, row);
  return potion;
}
