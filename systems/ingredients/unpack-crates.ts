/** Answers an UnpackIntent: empties the crates in the room onto the shelf. */
import { childrenOf, despawn, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { arrivedCrates } from './queries.ts';
import { moveToShelf } from './shelf.ts';

export function unpackCrates(world: World): void {
  const { Ingredient, UnpackIntent } = world.components;
  if (takeAll(world, UnpackIntent).length === 0) return;
  for (const crate of arrivedCrates(world)) {
    const items = childrenOf(world, crate, Ingredient);
    for (const item of items) moveToShelf(world, item);
    despawn(world, crate);
    world.events.push({ type: 'unpacked', ingredients: items.map((item) => Ingredient.id[item]) });
  }
}
