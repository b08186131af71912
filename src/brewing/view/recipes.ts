/** Potion types and recipes. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import { type Content, rowOf } from '#components/core/content.ts';
import type { Counts } from '#components/effects/language.ts';
import type { Move, Recipe } from '#components/effects/mix.ts';
import type { Entity, World } from '#components/world.ts';
import { effectView, type EffectView } from '#src/ingredients/view/ingredient.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { runsOf } from '#src/views/runs.ts';
import { pouredHere } from '#systems/brewing/index.ts';
import { bottledTaste, ingredientsOf, isStillKnown, mixColour } from '#systems/brewing/rules/index.ts';
import { holdsAll, t } from '#systems/core/rules/index.ts';
import { bookOf } from '#systems/ingredients/index.ts';
import { fitsOrder, problemOf } from '#systems/orders/index.ts';

export interface PotionTypeView extends Omit<PotionTypeDef, 'essence'> {
  readonly effects: readonly EffectView[];
}

interface StepView {
  readonly label: string;
  /** Its id, when the step adds an ingredient. */
  readonly ingredient: string | null;
}

export interface RecipeView {
  readonly type: PotionTypeView;
  readonly steps: readonly (StepView & { readonly times: number })[];
  /** Once bottled. */
  readonly counts: Counts;
  readonly colour: string;
  readonly pour: ActionView;
}

export function potionTypeView(content: Content, id: string): PotionTypeView {
  const { essence, ...type } = rowOf(content.potions, id);
  return { ...type, effects: essence.effects.map(effectView) };
}

export function stepView(content: Content, move: Move): StepView {
  if (move.type !== 'add') return { label: t(`move.${move.type}`), ingredient: null };
  return { label: rowOf(content.ingredients, move.ingredient).name, ingredient: move.ingredient };
}

export function recipeView(world: World, recipe: Recipe): RecipeView {
  const { counts } = bottledTaste(pouredHere(world, recipe).mix);
  return {
    type: potionTypeView(world.content, recipe.type),
    steps: runsOf(recipe.moves).map(({ item, times }) => ({ ...stepView(world.content, item), times })),
    counts,
    colour: mixColour(counts),
    pour: actionView(world, { type: 'pour', recipe }),
  };
}

/** The book keeps recipes even when the sheets drop what is in them; those are left out here. */
export function savedRecipes(world: World): Recipe[] {
  return world.components.Book.recipes[bookOf(world)].filter((recipe) => isStillKnown(recipe, world.content));
}

export function recipeFits(world: World, customer: Entity, recipe: Recipe): boolean {
  const taste = bottledTaste(pouredHere(world, recipe).mix);
  return fitsOrder(world, customer, { ...taste, type: recipe.type });
}

/** Pouring the shortest saved recipe that would fit as the order's type, and spares what other orders need. */
export function pourSavedFor(world: World, customer: Entity): ActionView | null {
  const type = world.components.Order.type[customer];
  const { hand } = problemOf(world, customer);
  const fitting = savedRecipes(world)
    .map((recipe) => ({ ...recipe, type }))
    .filter((recipe) => holdsAll(hand, ingredientsOf(recipe.moves)) && recipeFits(world, customer, recipe))
    .sort((first, second) => ingredientsOf(first.moves).length - ingredientsOf(second.moves).length);
  return fitting.map((recipe) => actionView(world, { type: 'pour', recipe })).find(({ refusal }) => !refusal) ?? null;
}
