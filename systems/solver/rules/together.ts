/** Whether several orders can be made from one hand, each by a recipe that shares no ingredient with the others. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { holdsAll, without } from '#systems/core/rules/index.ts';
import { ingredientsOf, type Puzzle, type Recipe, solve } from './solve.ts';

type Hand = readonly IngredientDef[];

export interface Demand extends Pick<Puzzle, 'order' | 'capacity' | 'start' | 'leastPotency'> {
  /** Rules ingredients out for this order alone. */
  readonly mayUse?: (ingredient: IngredientDef) => boolean;
}

interface JointSolution {
  readonly status: 'possible' | 'impossible' | 'out of budget';
  /** One for each demand, in their order; null unless possible. */
  readonly recipes: readonly Recipe[] | null;
}

/** States left for all the searches of one check. */
interface SharedBudget {
  states: number;
  isCutShort: boolean;
}

export function solveTogether(demands: readonly Demand[], hand: Hand, budget = Infinity): JointSolution {
  const shared: SharedBudget = { states: budget, isCutShort: false };
  const recipes = shareOut(demands, hand, shared);
  if (recipes !== null) return { status: 'possible', recipes };
  return { status: shared.isCutShort ? 'out of budget' : 'impossible', recipes: null };
}

/**
 * If the first order's recipe leaves too little for the rest, so does any recipe that uses all of its ingredients.
 * So the first order tries again with each of them in turn made one copy short, which misses no way of sharing.
 */
function shareOut(demands: readonly Demand[], hand: Hand, shared: SharedBudget): Recipe[] | null {
  if (demands.length === 0) return [];
  const [first, ...rest] = demands;
  const allowances: Hand[] = [hand.filter((ingredient) => first.mayUse?.(ingredient) ?? true)];
  for (const allowed of allowances) {
    const recipe = firstRecipe(first, allowed, shared);
    if (shared.isCutShort) return null;
    if (recipe === null) continue;
    const used = ingredientsOf(recipe);
    const others = shareOut(rest, without(hand, used), shared);
    if (others !== null) return [recipe, ...others];
    // No other way of sharing helps if the rest fail even with the whole hand.
    if (allowances.length === 1 && shareOut(rest, hand, shared) === null) return null;

    for (const kind of new Set(used)) {
      const fewer = used.filter((ingredient) => ingredient === kind).slice(1);
      const shorter = [...allowed.filter((ingredient) => ingredient !== kind), ...fewer];
      const isKnown = allowances.some((known) => known.length === shorter.length && holdsAll(known, shorter));
      if (!isKnown) allowances.push(shorter);
    }
  }
  return null;
}

function firstRecipe(demand: Demand, hand: Hand, shared: SharedBudget): Recipe | null {
  const { status, best, visited } = solve({ ...demand, hand, takesFirst: true, budget: shared.states });
  shared.states -= visited;
  if (status === 'out of budget') shared.isCutShort = true;
  return best;
}
