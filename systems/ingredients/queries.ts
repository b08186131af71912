/** Reads about ingredients: on the shelf, in crates, and at the supplier. */
import { rowOf } from '#components/core/content.ts';
import { childrenOf, each, only } from '#components/entities.ts';
import { type IngredientDef, RARITIES } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { isUnlockedEarly, seasonOn, shopOf, tuned } from '#systems/core/index.ts';
import { rankOf } from '#systems/renown/index.ts';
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

/** What the supplier can send by this day, to a keeper of today's rank. */
export function suppliersRange(world: World, day: number): IngredientDef[] {
  const rarest = RARITIES.indexOf(rankOf(world).goods);
  const isDue = (def: IngredientDef) => def.day <= seasonOn(world, day) && RARITIES.indexOf(def.rarity) <= rarest;
  const isAllOpen = isUnlockedEarly(world, 'ingredients');
  return [...world.content.ingredients.values()].filter((def) => def.weight > 0 && (isAllOpen || isDue(def)));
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
