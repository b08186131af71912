/** Reads about the shelf, the cauldron and the rack. */
import { type IngredientDef, type PotionTypeDef, rowOf } from '#components/core/content.ts';
import type { CharmPower } from '#components/desk/shapes.ts';
import type { Mix, Move, Recipe } from '#components/effects/mix.ts';
import { childrenOf, each, has, only, read } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { potCharms } from '#systems/desk/queries.ts';
import { step } from '#systems/effects/rules/step.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { hasOpened, isUnlockedEarly } from '#systems/workbench/queries.ts';
import { emptyPot, makeMove, type MoveResult, pourRecipe } from './rules/recipe.ts';

/** The cauldron in use. */
export const cauldronOf = (world: World): Entity => only(world, world.components.InUse);

export const mixOf = (world: World, cauldron: Entity): Mix => world.components.Contents.mix[cauldron];

export function capacityOf(world: World): number {
  return Math.floor(tuned(world, 'cauldronCapacity') + statOf(world, shopOf(world), 'capacity'));
}

/** The potency that each ingredient gains in a night in the steeping pot. */
export function steepingGainOf(world: World): number {
  return Math.floor(tuned(world, 'steepingGain') + statOf(world, shopOf(world), 'steeping'));
}

export function unlockedTypes(world: World): PotionTypeDef[] {
  return [...world.content.potions.values()].filter((type) => hasOpened(world, 'potionTypes', type.day));
}

export function recipeIn(world: World, cauldron: Entity): Recipe {
  const { Cauldron } = world.components;
  return { type: Cauldron.type[cauldron], moves: Cauldron.moves[cauldron] };
}

export function brewsPouredOver(world: World, cauldron: Entity): RowOf<'PouredOver'>['brews'] {
  const { PouredOver } = world.components;
  return has(world, cauldron, PouredOver) ? PouredOver.brews[cauldron] : [];
}

/** Whether a night's steeping is in the pot, or within reach of undo or redo. */
export function holdsSteeping(world: World, cauldron: Entity): boolean {
  const { moves, undone } = read(world.components.Cauldron, cauldron);
  const toRedo = undone.flatMap((step) => (step.type === 'pour' ? step.recipe.moves : [step]));
  const toRestore = brewsPouredOver(world, cauldron).flatMap(({ recipe }) => recipe.moves);
  return [...moves, ...toRedo, ...toRestore].some((move) => move.type === 'steep');
}

/** All that the keeper can lay hands on: the shelf, the pots, and crates not yet unpacked. */
export function stockOf(world: World): IngredientDef[] {
  const { Cauldron, Delivery } = world.components;
  const holders = [...each(world, Cauldron), ...each(world, Delivery)];
  return [...shelfOf(world), ...holders.flatMap((holder) => ingredientsIn(world, holder))];
}

export function emptyPotOf(world: World, type: string, charms: readonly CharmPower[] = potCharms(world)): Mix {
  return emptyPot(type, world.content, charms);
}

/** What a recipe makes in this shop, under the charms that hang now. */
export const pouredHere = (world: World, recipe: Recipe) => pourRecipe(recipe, world.content, potCharms(world));

export const priceOfIngredient = (world: World, def: IngredientDef): number => tuned(world, `${def.rarity}Price`);

export function ingredientsIn(world: World, owner: Entity): IngredientDef[] {
  const { Ingredient } = world.components;
  return childrenOf(world, owner, Ingredient).map((item) => rowOf(world.content.ingredients, Ingredient.id[item]));
}

export function findIngredient(world: World, owner: Entity, id: string): Entity | undefined {
  const { Ingredient } = world.components;
  return childrenOf(world, owner, Ingredient).find((item) => Ingredient.id[item] === id);
}

export const shelfOf = (world: World): IngredientDef[] => ingredientsIn(world, shopOf(world));

/** All that could go into the next potion: what is in the pot can still be taken back. */
export const withinReach = (world: World): IngredientDef[] => [
  ...shelfOf(world),
  ...ingredientsIn(world, cauldronOf(world)),
];

/** What the supplier can send by this day. */
export function suppliersRange(world: World, day: number): IngredientDef[] {
  const latest = isUnlockedEarly(world, 'ingredients') ? Infinity : day;
  return [...world.content.ingredients.values()].filter((def) => def.day <= latest && def.weight > 0);
}

export const rackOf = (world: World): readonly Entity[] => childrenOf(world, shopOf(world), world.components.Potion);

export function arrivedCrates(world: World): Entity[] {
  const { Delivery } = world.components;
  return each(world, Delivery).filter((crate) => Delivery.arrived[crate]);
}

/** The exact result of a move. The preview shows it and the trigger system writes it back. */
export function outcomeOf(world: World, cauldron: Entity, move: Move | { type: 'brew' }): MoveResult {
  const mix = mixOf(world, cauldron);
  if (move.type === 'brew') return step(mix, { kind: 'brew' });
  return makeMove(mix, move, world.content, capacityOf(world));
}
