/** The ways onto the shelf. Each writes what is new into the keeper's book. */
import { setOwner } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnIngredient } from '#prefabs/ingredients.ts';
import { shopOf } from '#systems/core/index.ts';
import { bookOf } from './queries.ts';

function noteInBook(world: World, id: string): void {
  const { met } = world.components.Book;
  const book = bookOf(world);
  if (!met[book].includes(id)) met[book] = [...met[book], id];
}

export function addToShelf(world: World, id: string, count = 1): void {
  for (let added = 0; added < count; added++) spawnIngredient(world, shopOf(world), id);
  noteInBook(world, id);
}

export function moveToShelf(world: World, item: Entity): void {
  setOwner(world, item, shopOf(world));
  noteInBook(world, world.components.Ingredient.id[item]);
}
