/** Finds kinds of ingredient that meet the briefs and fill three pots, so that they are not left in the pantry. */
import { type Festival, ROUNDS } from '#components/festivals/shapes.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { World } from '#components/world.ts';
import { bareCapacityOf, barePotOf, onCounter } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { shelfOf } from '#systems/ingredients/index.ts';
import { ORDERS } from '#systems/orders/index.ts';
import { proveOrder } from '#systems/orders/rules/index.ts';
import { counterWith } from '#systems/pantry/index.ts';

/** Call it on stage, with the twist in force. */
export function kindsForBriefs(world: World, { rounds }: Festival): string[] {
  const search = {
    capacity: bareCapacityOf(world),
    budget: tuned(world, ORDERS.orderSearchBudget),
    aim: 1,
    mostShare: 0,
  };
  const used: IngredientDef[] = [];
  // The last brief is the strictest, so it chooses first. The finale's full pot is seen to afterwards.
  for (const { type, ownCondition: condition } of rounds.toReversed()) {
    const sketch = { ...search, condition, start: barePotOf(world, type) };
    const proveFrom = (stock: readonly IngredientDef[]) => proveOrder(sketch, without(stock, used), 1);
    used.push(...((proveFrom(onCounter(world)) ?? proveFrom(shelfOf(world)))?.recipe ?? []));
  }
  return withEnoughCards(world, [...new Set(used.map(({ id }) => id))]);
}

/** Adds the most plentiful kinds, until the counter would hold three full pots. */
function withEnoughCards(world: World, kinds: readonly string[]): string[] {
  const shelf = shelfOf(world).map(({ id }) => id);
  const cardsOf = (ids: readonly string[]) => shelf.filter((id) => ids.includes(id)).length;
  const chosen = [...kinds];
  const spares = [...new Set(shelf)].filter((id) => !kinds.includes(id) && cardsOf([id]) > 1);
  for (const id of spares.sort((first, second) => cardsOf([second]) - cardsOf([first]))) {
    if (cardsOf(counterWith(world, chosen)) < ROUNDS * bareCapacityOf(world)) chosen.push(id);
  }
  return chosen;
}
