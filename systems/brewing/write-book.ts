/** Writes each recipe that makes a sale into the keeper's book. */
import { childrenOf, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { isSameRecipe } from './rules/recipe.ts';

export function writeBook(world: World): void {
  const { Book, Customer, Bill, Potion } = world.components;
  const shop = shopOf(world);
  for (const potion of each(world, Customer, Bill).flatMap((buyer) => childrenOf(world, buyer, Potion))) {
    // A night's steeping cannot be poured.
    const recipe = { type: Potion.type[potion], moves: Potion.moves[potion].filter((move) => move.type !== 'steep') };
    // A potion that the panel granted has no recipe.
    if (recipe.moves.length === 0) continue;
    const others = Book.recipes[shop].filter((known) => !isSameRecipe(known, recipe));
    Book.recipes[shop] = [recipe, ...others].slice(0, tuned(world, 'recipesKept'));
  }
}
