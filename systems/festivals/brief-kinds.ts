/** Finds kinds of ingredient that meet the briefs and fill three pots, so that they are not left in the pantry. */
import { type Festival, ROUNDS } from '#components/festivals/shapes.ts';
import type { World } from '#components/world.ts';
import { potCharms } from '#systems/brewing/index.ts';
import { emptyPot } from '#systems/brewing/rules/index.ts';
import { tuned } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import { ORDERS } from '#systems/orders/index.ts';
import { proveOrder } from '#systems/orders/rules/index.ts';
import { counterPlacesOf } from '#systems/pantry/index.ts';
import { demandsOf } from './poster-queries.ts';

export function kindsForBriefs(world: World, festival: Festival): string[] {
  let hand = shelfOf(world);
  const demands = demandsOf(world, festival);
  // The last brief is the strictest, so it chooses first.
  const recipes = demands.toReversed().flatMap(({ type, condition, twist, capacity }) => {
    const start = emptyPot(type, world.content, potCharms(world), twist);
    const budget = tuned(world, ORDERS.orderSearchBudget);
    const recipe = proveOrder({ start, condition, capacity, budget, aim: 1, mostShare: 0 }, hand, 1)?.recipe ?? [];
    hand = without(hand, recipe);
    return recipe;
  });
  return withEnoughCards(world, [...new Set(recipes.map(({ id }) => id))], ROUNDS * demands[0].capacity);
}

/** Adds the most plentiful kinds until the counter will hold this many cards, even if each other place has only one. */
function withEnoughCards(world: World, kinds: readonly string[], cards: number): string[] {
  const shelf = shelfOf(world).map(({ id }) => id);
  const copiesOf = (id: string) => shelf.filter((other) => other === id).length;
  const chosen = [...kinds];
  const spares = [...new Set(shelf)].filter((id) => !kinds.includes(id) && copiesOf(id) > 1);
  for (const id of spares.sort((first, second) => copiesOf(second) - copiesOf(first))) {
    const sureCards = chosen.reduce((sum, kind) => sum + copiesOf(kind) - 1, counterPlacesOf(world));
    if (sureCards < cards) chosen.push(id);
  }
  return chosen;
}
