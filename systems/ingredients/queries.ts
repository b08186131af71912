/** Reads about ingredients: on the shelf, in crates, and at the supplier. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, each, only } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { isUnlockedEarly, shopOf, tuned } from '#systems/core/index.ts';
import { PRICES } from './tuning.ts';

export const priceOfIngredient = (world: World, def: IngredientDef): number =>
  tuned(world, PRICES[`${def.rarity}Price`]);

export function ingredientsIn(world: World, owner: Entity): IngredientDef[] {
  const { Ingredient } = world.components;
  return childrenOf(world, owner, Ingredient).map((item) => rowOf(world.content.ingredients, Ingredient.id[item]));
}

export function findIngredient(world: World, owner: Entity, id: string): Entity | undefined {
  const { Ingredient } = world.components;
  return childrenOf(world, owner, Ingredient).find((item) => Ingredient.id[item] === id);
}

export const shelfOf = (world: World): IngredientDef[] => ingredientsIn(world, shopOf(world));

/** What the supplier can send by this day. */
export function suppliersRange(world: World, day: number): IngredientDef[] {
  const latest = isUnlockedEarly(world, 'ingredients') ? Infinity : day;
  return [...world.content.ingredients.values()].filter((def) => def.day <= latest && def.weight > 0);
}

export function arrivedCrates(world: World): Entity[] {
  const { Delivery } = world.components;
  return each(world, Delivery).filter((crate) => Delivery.arrived[crate]);
}

/** All that the keeper can lay hands on: the shelf, the pots, and crates not yet unpacked. */
export function stockOf(world: World): IngredientDef[] {
  const { Cauldron, Delivery } = world.components;
  const holders = [...each(world, Cauldron), ...each(world, Delivery)];
  return [...shelfOf(world), ...holders.flatMap((holder) => ingredientsIn(world, holder))];
}

export const bookOf = (world: World): Entity => only(world, world.components.Book);
