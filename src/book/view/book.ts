/** The keeper's book, and the ending that is drawn from it. It is only built while it is open. */
import type { Tally } from '#components/core.ts';
import { rowOf } from '#components/core/content.ts';
import { CAMPAIGN_DAYS, weekOf } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { recipeView, type RecipeView, savedRecipes } from '#src/brewing/view/recipes.ts';
import { ingredientView, type IngredientView } from '#src/ingredients/view/ingredient.ts';
import { regularView, type RegularView } from '#src/regulars/view/regulars.ts';
import { pastimesView, type PastimesView } from '#src/views/pastimes.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { bookOf, shelfOf } from '#systems/ingredients/index.ts';
import { REGULARS } from '#systems/regulars/index.ts';

export interface BookView {
  readonly ingredients: readonly (IngredientView & { readonly copies: number })[];
  readonly ingredientsInAll: number;
  /** Those that the shelf allows come first. */
  readonly recipes: readonly RecipeView[];
  readonly regulars: readonly RegularView[];
  readonly regularsInAll: number;
  readonly friendFrom: number;
  readonly allTime: Tally;
  readonly festivalsServed: number;
  readonly festivalsInAll: number;
  readonly upgrades: number;
  readonly pastimes: PastimesView;
}

export function bookView(world: World): BookView {
  const { Book, Ledger, Campaign, Building } = world.components;
  const { ingredients, customers, buildings } = world.content;
  const shop = shopOf(world);
  const shelf = shelfOf(world);
  const met = [...ingredients.values()].filter((def) => Book.met[bookOf(world)].includes(def.id));
  const regulars = [...customers.values()].filter((def) => def.regular);
  const festivalsInAll = weekOf(CAMPAIGN_DAYS);
  return {
    ingredients: met.map((def) => ({ ...ingredientView(def), copies: shelf.filter((held) => held === def).length })),
    ingredientsInAll: ingredients.size,
    recipes: savedRecipes(world)
      .map((recipe) => recipeView(world, recipe))
      .sort((first, second) => Number(!second.pour.refusal) - Number(!first.pour.refusal)),
    regulars: regulars.flatMap((def) => regularView(world, def.id) ?? []),
    regularsInAll: regulars.length,
    friendFrom: tuned(world, REGULARS.friendFrom),
    allTime: Ledger.allTime[shop],
    festivalsServed: Campaign.festivalsServed[shop].filter((week) => week <= festivalsInAll).length,
    festivalsInAll,
    upgrades: each(world, Building).filter((building) => !rowOf(buildings, Building.id[building]).starts).length,
    pastimes: pastimesView(world),
  };
}
