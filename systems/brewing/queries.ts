/** Reads about the cauldron and the rack. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import type { Mix, Move, Recipe, StepEdit } from '#components/effects/mix.ts';
import { childrenOf, each, has, only, read } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { hasOpened, shopOf, tuned } from '#systems/core/index.ts';
import { step } from '#systems/effects/rules/index.ts';
import { ingredientsIn, shelfOf } from '#systems/ingredients/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { charmsOver, mutedIn, potCharms } from './hung-charm-queries.ts';
import { extraCapacityOf } from './rules/charm-effects.ts';
import { editedMoves } from './rules/edits.ts';
import { emptyPot, makeMove, type MoveResult, pourRecipe, recipeMuting, steepedPartOf } from './rules/recipe.ts';
import { BREWING } from './tuning.ts';

/** The cauldron in use. */
export const cauldronOf = (world: World): Entity => only(world, world.components.InUse);

export const mixOf = (world: World, cauldron: Entity): Mix => world.components.Contents.mix[cauldron];

const stagePotOf = (world: World): RowOf<'StagePot'> | undefined =>
  each(world, world.components.StagePot)
    .map((shop) => read(world.components.StagePot, shop))
    .at(0);

/** The id of the twist in force: the stage's, or else the shop's own. */
export function twistOf(world: World): string | undefined {
  const { ShopTwist } = world.components;
  const id =
    stagePotOf(world)?.twist ??
    each(world, ShopTwist)
      .map((shop) => ShopTwist.id[shop])
      .at(0) ??
    '';
  return world.content.twists.has(id) ? id : undefined;
}

/** With every charm muted. Promises rest on this. */
export function bareCapacityOf(world: World): number {
  const own = Math.floor(tuned(world, BREWING.cauldronCapacity) + statOf(world, shopOf(world), 'capacity'));
  return Math.max(own, stagePotOf(world)?.leastCapacity ?? own);
}

/** Under these charms; by default, those over the cauldron in use. */
export function capacityOf(world: World, charms = charmsOver(world, cauldronOf(world))): number {
  return Math.max(0, bareCapacityOf(world) + extraCapacityOf(charms, world.content));
}

/** The potency that each ingredient gains in a night in the steeping pot. */
export function steepingGainOf(world: World): number {
  return Math.floor(tuned(world, BREWING.steepingGain) + statOf(world, shopOf(world), 'steeping'));
}

/** Also any that has been ordered, in case the sheets have since put its day off. */
export function unlockedTypes(world: World): PotionTypeDef[] {
  const { Order } = world.components;
  const isOrdered = (id: string) => each(world, Order).some((customer) => Order.type[customer] === id);
  return [...world.content.potions.values()].filter(
    ({ id, day }) => hasOpened(world, 'potionTypes', day) || isOrdered(id),
  );
}

export function recipeIn(world: World, cauldron: Entity): Recipe {
  const { Cauldron } = world.components;
  return recipeMuting({ type: Cauldron.type[cauldron], moves: Cauldron.moves[cauldron] }, mutedIn(world, cauldron));
}

export function historyOf(world: World, cauldron: Entity): RowOf<'PotHistory'> {
  const { PotHistory } = world.components;
  return has(world, cauldron, PotHistory) ? read(PotHistory, cauldron) : { past: [], future: [] };
}

export function recipeAfter(world: World, cauldron: Entity, edit: StepEdit): Recipe {
  const recipe = recipeIn(world, cauldron);
  return { ...recipe, moves: editedMoves(recipe.moves, edit) };
}

/** With this charm muted if it was not, and the other way round. */
export function recipeToggling(world: World, cauldron: Entity, charm: string): Recipe {
  const muted = mutedIn(world, cauldron);
  return recipeMuting(
    recipeIn(world, cauldron),
    muted.includes(charm) ? muted.filter((id) => id !== charm) : [...muted, charm],
  );
}

/** Whether a night's steeping is in the pot, or within reach of undo or redo. */
export function holdsSteeping(world: World, cauldron: Entity): boolean {
  const { past, future } = historyOf(world, cauldron);
  return [...past, recipeIn(world, cauldron), ...future].some(({ moves }) => steepedPartOf(moves).length > 0);
}

/** With every charm muted, so that what is proved in it holds whatever hangs by then. */
export const barePotOf = (world: World, type: string): Mix => emptyPot(type, world.content, [], twistOf(world));

/** What a recipe makes in this shop, under the charms that hang now and any twist. */
export const pouredHere = (world: World, recipe: Recipe) =>
  pourRecipe(recipe, world.content, potCharms(world), twistOf(world));

export function isOnCounter(world: World, id: string): boolean {
  const { Counter } = world.components;
  const shop = shopOf(world);
  return !has(world, shop, Counter) || Counter.kinds[shop].includes(id);
}

/** The part of the shelf that is in hand. The rest is in the pantry. */
export const onCounter = (world: World): IngredientDef[] => shelfOf(world).filter(({ id }) => isOnCounter(world, id));

/** All that could go into the next potion: what is in the pot can still be taken back. */
export const withinReach = (world: World): IngredientDef[] => [
  ...onCounter(world),
  ...ingredientsIn(world, cauldronOf(world)),
];

export const rackOf = (world: World): readonly Entity[] => childrenOf(world, shopOf(world), world.components.Potion);

/** The exact result of a move. The preview shows it and the trigger system writes it back. */
export function outcomeOf(world: World, cauldron: Entity, move: Move | { type: 'brew' }): MoveResult {
  const mix = mixOf(world, cauldron);
  if (move.type === 'brew') return step(mix, { kind: 'brew' });
  return makeMove(mix, move, world.content, capacityOf(world));
}
