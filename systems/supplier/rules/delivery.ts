/** Chooses a night's delivery: the best-scoring set with which all accepted orders can be made together. */
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { type Dice, holdsAll, without } from '#systems/core/rules/index.ts';
import { type CrateRequest, drawCrate, needsOfAll, scoreDelivery } from '#systems/ingredients/rules/index.ts';
import { type Demand, ingredientsOf, solveTogether } from '#systems/solver/rules/index.ts';

type Hand = readonly IngredientDef[];

export interface OpenOrder extends Demand {
  /** Ingredients that are known to make it. */
  readonly recipe: Hand;
  /** Whether what it lacks may be sent unasked tonight. */
  readonly mayAdvance: boolean;
  readonly isPromised: boolean;
}

export interface DeliveryRequest extends Omit<CrateRequest, 'promised'> {
  readonly shelf: Hand;
  /** Newly unlocked ingredients, which every set includes. */
  readonly novelties: Hand;
  readonly orders: readonly OpenOrder[];
  readonly setsDrawn: number;
  readonly setsChecked: number;
  /** States for the check of one set. */
  readonly budget: number;
}

export interface Provision {
  readonly recipe: Hand;
  /** The part of the recipe that is sent unasked. */
  readonly advanced: Hand;
}

export interface DeliveryPlan {
  readonly crate: Hand;
  /** One for each order. */
  readonly provisions: readonly Provision[];
}

export function planDelivery(dice: Dice, request: DeliveryRequest): DeliveryPlan {
  const { shelf, orders, setsChecked, budget } = request;
  const candidates = request.size > 0 ? rankedSets(dice, request) : [[]];
  for (const crate of candidates.slice(0, setsChecked)) {
    const recipes = recipesFor(orders, [...shelf, ...crate], budget);
    if (recipes !== null) return { crate, provisions: recipes.map((recipe) => ({ recipe, advanced: [] })) };
  }
  const [best] = candidates;
  return { crate: best, provisions: provideOneByOne(orders, [...shelf, ...best], budget) };
}

/** Random sets, the best-scoring first. */
function rankedSets(dice: Dice, request: DeliveryRequest): Hand[] {
  const { shelf, orders, novelties, range, setsDrawn } = request;
  const needs = needsOfAll(
    dice,
    orders.map(({ order }) => order),
  );
  const lacking = without(
    orders.flatMap(({ recipe }) => recipe),
    shelf,
  ).filter((item) => range.includes(item));
  const sets = Array.from({ length: Math.max(1, setsDrawn) }, (_, index) => {
    // Chance alone would seldom supply a particular recipe, so every other set starts from what the orders lack.
    const promised = index % 2 === 0 ? novelties : [...novelties, ...lacking];
    const set = drawCrate(dice, { ...request, promised });
    return { set, score: scoreDelivery([...shelf, ...set], needs).score };
  });
  return sets.sort((first, second) => second.score - first.score).map(({ set }) => set);
}

/** Ingredients for each order, no copy used twice; null if the solver finds no such way. */
function recipesFor(orders: readonly OpenOrder[], hand: Hand, budget: number): Hand[] | null {
  const known = orders.map(({ recipe }) => recipe);
  // The known recipes are the cheapest thing to check, and what the hand has marked as spoken for.
  const hands = holdsAll(hand, known.flat()) ? [known.flat(), hand] : [hand];
  for (const tried of hands) {
    const { recipes } = solveTogether(orders, tried, budget);
    if (recipes !== null) return recipes.map(ingredientsOf);
  }
  return null;
}

/** Each order takes a recipe from what is left, or else is sent what its known recipe lacks. */
function provideOneByOne(orders: readonly OpenOrder[], hand: Hand, budget: number): Provision[] {
  const provisions = new Map<OpenOrder, Provision>();
  let left = hand;
  // Promises choose first, and of them those that can have no advance, since nothing more will come for them tonight.
  const turnOf = ({ isPromised, mayAdvance }: OpenOrder) => (isPromised ? Number(mayAdvance) : 2);
  for (const order of orders.toSorted((first, second) => turnOf(first) - turnOf(second))) {
    const found = holdsAll(left, order.recipe) ? order.recipe : recipesFor([order], left, budget)?.at(0);
    const recipe = found ?? order.recipe;
    provisions.set(order, { recipe, advanced: order.mayAdvance ? without(recipe, left) : [] });
    if (found || order.mayAdvance) left = without(left, recipe);
  }
  return orders.flatMap((order) => provisions.get(order) ?? []);
}
