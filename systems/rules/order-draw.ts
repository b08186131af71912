/** Settles how strong a potion an order asks for, by finding a recipe that makes it. */
import type { IngredientDef, PotionTypeDef } from '#components/data/content.ts';
import type { Condition } from '#components/data/effects.ts';
import { FULL_PERCENT } from '#components/data/stats.ts';
import { emptyMixFor } from './brew/step.ts';
import { drawCrate } from './crate.ts';
import { needsOf } from './needs.ts';
import type { Dice } from './random.ts';
import { ingredientsOf, type Puzzle, solve } from './solver/solve.ts';

type Hand = readonly IngredientDef[];

export interface OrderSketch {
  readonly type: PotionTypeDef;
  readonly condition: Condition | null;
  readonly capacity: number;
  /** The potency that the customer has in mind. */
  readonly aim: number;
  /** They ask for no more than this percent of the best that was found. */
  readonly mostShare: number;
  /** States for each search. */
  readonly budget: number;
}

export interface Proof {
  readonly potency: number;
  /** Makes the order. */
  readonly recipe: Hand;
}

/** Below this an order would be no puzzle. */
export const WEAKEST_WORTHWHILE = 4;
const GLANCES_PER_SEARCH = 3;
/** The search that makes sure that an order is beyond the shelf is this many times longer. */
const BEYOND_THOROUGHNESS = 5;
const SAMPLE = { size: 12, kinds: 7, oddityChance: 0 };
const COPIES_OF_BASICS = 2;

function puzzleOf({ type, condition, capacity, budget }: OrderSketch, hand: Hand): Puzzle {
  return { hand, start: emptyMixFor(type), order: condition, capacity, budget };
}

/** The order as this hand can make it; null if no worthwhile potion was found. */
export function proveOrder(sketch: OrderSketch, hand: Hand, weakest = WEAKEST_WORTHWHILE): Proof | null {
  const { best } = solve({ ...puzzleOf(sketch, hand), leastPotency: weakest });
  if (best === null) return null;
  const share = Math.floor((best.potency * sketch.mostShare) / FULL_PERCENT);
  const potency = Math.max(weakest, Math.min(sketch.aim, share));

  const lavish = ingredientsOf(best);
  const { best: frugal } = solve({
    ...puzzleOf(sketch, lavish),
    leastPotency: potency,
    worth: (_potency, _spareBottles, _coins, ingredientCount) => -ingredientCount,
  });
  return { potency, recipe: frugal ? ingredientsOf(frugal) : lavish };
}

/** The order as the supplier's ingredients can make it. */
export function proveFromSupplier(dice: Dice, sketch: OrderSketch, range: Hand, weakest?: number): Proof | null {
  const [sample, basics] = supplierHands(dice, sketch, range);
  return proveOrder(sketch, sample, weakest) ?? proveOrder(sketch, basics, weakest);
}

/** The whole range is too much to search. These hands from it hold nothing that could spoil before an order is due. */
function supplierHands(dice: Dice, { condition }: OrderSketch, range: Hand): [sample: Hand, basics: Hand] {
  const lasting = range.filter(({ keeps }) => keeps === null);
  const leanings = needsOf(dice, condition).filter((need) => need !== 'any');
  const commons = lasting.filter(({ rarity }) => rarity === 'common');
  return [drawCrate(dice, { ...SAMPLE, range: commons, leanings }), basicsOf(lasting)];
}

/** The ingredients that the supplier draws most often. */
function basicsOf(range: Hand): IngredientDef[] {
  const heaviest = Math.max(...range.map(({ weight }) => weight));
  return range
    .filter(({ weight }) => weight === heaviest)
    .flatMap((def) => Array<IngredientDef>(COPIES_OF_BASICS).fill(def));
}

/** Whether the supplier's ingredients can make the order at its aim, while a long search of the shelf cannot. */
export function isBeyondShelfOnly(dice: Dice, sketch: OrderSketch, shelf: Hand, range: Hand): boolean {
  const isOnShelf = (budget: number) =>
    solve({ ...puzzleOf(sketch, shelf), leastPotency: sketch.aim, takesFirst: true, budget }).best !== null;
  // The cheapest tests first, since most orders fail one.
  if (isOnShelf(sketch.budget / GLANCES_PER_SEARCH)) return false;
  const canBeSupplied = supplierHands(dice, sketch, range).some(
    (hand) => solve({ ...puzzleOf(sketch, hand), leastPotency: sketch.aim, takesFirst: true }).best !== null,
  );
  return canBeSupplied && !isOnShelf(sketch.budget * BEYOND_THOROUGHNESS);
}
