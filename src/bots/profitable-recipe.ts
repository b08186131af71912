/** How the expert chooses a recipe: the solver's best pay, less what the ingredients cost. */
import type { Content } from '#components/core/content.ts';
import type { Recipe } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Advice, Problem } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { shared } from '#systems/core/rules/index.ts';
import { problemOf } from '#systems/orders/index.ts';
import { bestBy, payMeasure } from '#systems/orders/rules/index.ts';
import type { Worth } from '#systems/solver/rules/index.ts';

const SEARCH_BUDGET = 6000;
/** A little over what an ingredient costs in a crate: it must add this much pay to be worth using. */
const COINS_PER_INGREDIENT = 3;

export function mostProfitable(problem: Problem, content: Content, budget: number): Advice {
  const pay = payMeasure(problem, content);
  const profit: Worth = (potency, spareBottles, coins, ingredientCount) =>
    pay(potency, spareBottles, coins, ingredientCount) - ingredientCount * COINS_PER_INGREDIENT;
  return bestBy(profit, problem, content, budget);
}

export function profitableRecipe(world: World, customer: Entity, stock: readonly IngredientDef[]): Recipe | null {
  const ids = stock.map(({ id }) => id);
  const problem = problemOf(world, customer, ids);
  // Where the whole shelf is too much to search, what is set aside for the order is not.
  const setAside = { ...problem, hand: shared(problem.hand, world.components.Order.recipe[customer]) };
  const bestFor = (posed: Problem) => mostProfitable(posed, world.content, SEARCH_BUDGET).best;
  return (bestFor(problem) ?? bestFor(setAside))?.recipe ?? null;
}
