/** Bought ingredients go onto the shelf, and bought crates are on order until the night fills them. */
import type { World } from '#components/world.ts';
import { spawnCrateOnOrder } from '#prefabs/ingredients.ts';
import { redeem } from '#systems/trade/index.ts';
import { addToShelf } from './shelf.ts';

export function redeemIngredients(world: World): void {
  redeem(world, 'ingredient', ({ item, amount }) => addToShelf(world, item, amount));
  for (const kind of ['crate', 'forage'] as const)
    redeem(world, kind, ({ amount }) => spawnCrateOnOrder(world, amount, kind));
}
