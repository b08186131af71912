/** Writes each recipe that makes a sale into the keeper's book. */
import { childrenOf, each, has } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { tuned } from '#systems/core/index.ts';
import { bookOf } from '#systems/ingredients/index.ts';
import { mutedAmong } from './rules/charm-effects.ts';
import { isSameRecipe, recipeMuting } from './rules/recipe.ts';
import { BREWING } from './tuning.ts';

export function writeBook(world: World): void {
  const { Book, Customer, Bill, Potion, Charmed } = world.components;
  const book = bookOf(world);
  for (const potion of each(world, Customer, Bill).flatMap((buyer) => childrenOf(world, buyer, Potion))) {
    // A night's steeping cannot be poured.
    const moves = Potion.moves[potion].filter((move) => move.type !== 'steep');
    const muted = has(world, potion, Charmed) ? mutedAmong(Charmed.charms[potion]) : [];
    const recipe = recipeMuting({ type: Potion.type[potion], moves }, muted);
    // A potion that the panel granted has no recipe.
    if (recipe.moves.length === 0) continue;
    const others = Book.recipes[book].filter((known) => !isSameRecipe(known, recipe));
    Book.recipes[book] = [recipe, ...others].slice(0, tuned(world, BREWING.recipesKept));
  }
}
