/** Reads about the regulars' errands for things from the cellar. */
import type { ErrandDef } from '#components/cellar/sheets.ts';
import { childrenOf, each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { isCellarOpen, recordOf } from './queries.ts';
import { CELLAR } from './tuning.ts';

/** The next few in the sheet's order. */
export function openErrands(world: World): ErrandDef[] {
  if (!isCellarOpen(world)) return [];
  const { errandsDone } = recordOf(world);
  const left = [...world.content.errands.values()].filter(({ id }) => !errandsDone.includes(id));
  return left.slice(0, tuned(world, CELLAR.errandsAtOnce));
}

/** An ingredient's id for each copy that the open errands ask for. */
export const askedByErrands = (world: World): string[] =>
  openErrands(world).flatMap(({ ingredient, count }) => Array<string>(count).fill(ingredient));

/** On the shelf or in a crate, from where it can be handed over. */
export function ingredientsAtHand(world: World): Entity[] {
  const { Ingredient, Delivery } = world.components;
  return [shopOf(world), ...each(world, Delivery)].flatMap((holder) => childrenOf(world, holder, Ingredient));
}

/** What the shelf and the crates hold toward an errand. */
export function heldFor(world: World, { ingredient }: ErrandDef): readonly Entity[] {
  return ingredientsAtHand(world).filter((item) => world.components.Ingredient.id[item] === ingredient);
}
