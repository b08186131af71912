/** Finds the few kinds of ingredient without which a brief could not be met, so that they are not left in the pantry. */
import type { Festival } from '#components/festivals/shapes.ts';
import type { World } from '#components/world.ts';
import { potCharms } from '#systems/brewing/index.ts';
import { emptyPot } from '#systems/brewing/rules/index.ts';
import { tuned } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import { ORDERS } from '#systems/orders/index.ts';
import { proveOrder } from '#systems/orders/rules/index.ts';
import { demandsOf } from './poster-queries.ts';

export function kindsForBriefs(world: World, festival: Festival): string[] {
  let hand = shelfOf(world);
  // The last brief is the strictest, so it chooses first.
  const recipes = demandsOf(world, festival)
    .toReversed()
    .flatMap(({ type, condition, twist, capacity }) => {
      const start = emptyPot(type, world.content, potCharms(world), twist);
      const budget = tuned(world, ORDERS.orderSearchBudget);
      const recipe = proveOrder({ start, condition, capacity, budget, aim: 1, mostShare: 0 }, hand, 1)?.recipe ?? [];
      hand = without(hand, recipe);
      return recipe;
    });
  return [...new Set(recipes.map(({ id }) => id))];
}
