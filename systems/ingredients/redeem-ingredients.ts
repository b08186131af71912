/** Bought ingredients go onto the shelf, and bought crates are on order until the night brings them. */
import { find } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnCrateOnOrder, spawnIngredient } from '#prefabs/ingredients.ts';
import { redeem } from '#systems/trade/index.ts';
import { addToShelf } from './shelf.ts';

export function redeemIngredients(world: World): void {
  const { Packed } = world.components;
  redeem(world, 'ingredient', ({ item, amount }) => addToShelf(world, item, amount));
  redeem(world, 'forage', ({ amount }) => spawnCrateOnOrder(world, amount, 'forage'));
  redeem(world, 'crate', ({ amount, offer }) => {
    const packed = offer === null ? undefined : find(world, offer, Packed);
    const crate = spawnCrateOnOrder(world, amount);
    for (const id of packed === undefined ? [] : Packed.ingredients[packed]) spawnIngredient(world, crate, id);
  });
}
