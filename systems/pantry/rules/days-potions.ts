/** The strongest potions that a stock could make one after another, as far as a short search can tell. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { without } from '#systems/core/rules/index.ts';
import { brewRecipe } from '#systems/effects/rules/index.ts';
import { ingredientsOf, solve } from '#systems/solver/rules/index.ts';

export interface Trial {
  readonly capacity: number;
  /** States of search for each potion. */
  readonly budget: number;
}

export interface TrialPotion {
  readonly cards: readonly IngredientDef[];
  /** For each kind in it, the potency that the recipe would lose without that kind. */
  readonly stakes: ReadonlyMap<IngredientDef, number>;
}

const POTIONS_A_DAY = 4;

function trialPotion(recipe: NonNullable<ReturnType<typeof solve>['best']>): TrialPotion {
  const cards = ingredientsOf(recipe);
  function stakeOf(def: IngredientDef): number {
    const { mix } = brewRecipe(recipe.actions.filter((action) => action.kind !== 'add' || action.ingredient !== def));
    return recipe.potency - mix.counts.potency;
  }
  return { cards, stakes: new Map(cards.map((def) => [def, stakeOf(def)])) };
}

/** Those of `known` that the stock still makes are kept, which spares most of the searching. */
export function daysPotions(
  stock: readonly IngredientDef[],
  trial: Trial,
  known: readonly TrialPotion[] = [],
): TrialPotion[] {
  const potions = known.filter(({ cards }) => cards.every((card) => stock.includes(card)));
  while (potions.length < POTIONS_A_DAY) {
    const hand = without(
      stock,
      potions.flatMap(({ cards }) => cards),
    );
    const { best } = solve({ ...trial, hand, order: null, leastPotency: 1 });
    if (!best) break;
    potions.push(trialPotion(best));
  }
  return potions;
}
