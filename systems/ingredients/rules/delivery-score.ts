/** Estimates how well a set of ingredients works together, and for the orders that are waiting. */
import type { Flavor } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';

const NO_POTENCY_PENALTY = 7;
const FLAVOR_HEAVY_PENALTY = 2;
const LEFTOVERS_PER_POINT = 2;
const UTILITIES_PER_POINT = 2;

export type Need = Flavor | 'any';

export interface DeliveryScore {
  readonly score: number;
  /** They sum to the score. */
  readonly terms: {
    readonly fedConsumers: number;
    readonly starvedConsumers: number;
    readonly unmetNeed: number;
    readonly starvedWildcards: number;
    readonly leftovers: number;
    readonly noPotency: number;
    readonly imbalance: number;
    readonly utility: number;
  };
}

/** `needs` lists the flavors that accepted orders require, named ones before `any`. */
export function scoreDelivery(ingredients: readonly IngredientDef[], needs: readonly Need[]): DeliveryScore {
  const countOf = (wanted: IngredientDef['class']) => ingredients.filter((item) => item.class === wanted).length;
  const pool = ingredients.flatMap(({ produces }) => produces);
  let balance = countOf('flavor') - countOf('potency');
  let wildcards = 0;
  let fed = 0;
  let starved = 0;
  for (const consumed of ingredients.flatMap(({ consumes }) => consumes)) {
    if (consumed === 'any') wildcards++;
    else if (consumed === 'potency') balance += balance < 0 ? 1 : 0;
    else if (takeFrom(pool, consumed) || takeFrom(pool, 'any')) fed++;
    else starved++;
  }
  const areNeedsMet = needs.every((need) => (need === 'any' ? pool.shift() !== undefined : takeFrom(pool, need)));

  const terms = {
    fedConsumers: fed,
    starvedConsumers: penalty(starved),
    unmetNeed: penalty(areNeedsMet ? 0 : ingredients.length),
    starvedWildcards: penalty(wildcards - pool.length),
    leftovers: penalty(Math.floor((pool.length - wildcards) / LEFTOVERS_PER_POINT)),
    noPotency: penalty(countOf('potency') === 0 ? NO_POTENCY_PENALTY : 0),
    imbalance: penalty(Math.abs(balance) + (balance > 0 ? FLAVOR_HEAVY_PENALTY : 0)),
    utility: Math.floor(countOf('utility') / UTILITIES_PER_POINT),
  };
  return { score: Object.values(terms).reduce((sum, term) => sum + term), terms };
}

function takeFrom(pool: Need[], wanted: Need): boolean {
  const index = pool.indexOf(wanted);
  if (index >= 0) pool.splice(index, 1);
  return index >= 0;
}

/** Never a reward, and never -0. */
function penalty(points: number): number {
  return points > 0 ? -points : 0;
}
