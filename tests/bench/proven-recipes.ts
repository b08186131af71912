/** Best recipes for the orders and shelves of real campaigns, counted only where the search ran to its end. */
import { mostProfitable } from '#src/bots/profitable-recipe.ts';
import { showProgress } from '#src/cli/output.ts';
import { ingredientsOf } from '#systems/brewing/rules/recipe.ts';
import { WEAKEST_WORTHWHILE } from '#systems/orders/rules/order-draw.ts';

const ONE_ORDER_IN = 3;
const BUDGET = 25_000;
const SMALLEST_CAULDRON = 3;

/** A full shelf and a large cauldron cannot be searched to the end, so this takes the largest cauldron that can. */
export function provenRecipe(problem, content) {
  let proven = null;
  for (let capacity = SMALLEST_CAULDRON; capacity <= problem.capacity; capacity++) {
    const { status, best } = mostProfitable({ ...problem, capacity, potency: WEAKEST_WORTHWHILE }, content, BUDGET);
    if (status === 'out of budget') break;
    proven = best && ingredientsOf(best.recipe.moves);
  }
  return proven;
}

export function provenRecipes(problems, content) {
  const sample = problems.filter((_, index) => index % ONE_ORDER_IN === 0);
  const recipes = sample.map((problem, index) => {
    showProgress(`Proving recipe ${index + 1} of ${sample.length}…`);
    return provenRecipe(problem, content);
  });
  showProgress('');
  return recipes.filter((recipe) => recipe !== null);
}
