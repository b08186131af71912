/** Settles how strong a potion an order asks for, by finding a recipe that makes it. */
import type { Condition } from '#components/effects/language.ts';
import type { Mix } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Dice } from '#systems/core/rules/index.ts';
import { eitherOf } from '#systems/core/rules/index.ts';
import { drawCrate, needsOf } from '#systems/ingredients/rules/index.ts';
import { ingredientsOf, type Puzzle, solve } from '#systems/solver/rules/index.ts';
import { FEWEST_CARDS } from './advice.ts';
import { conditionOfAll } from './wish-draw.ts';

type Hand = readonly IngredientDef[];

export interface OrderSketch {
  /** The empty pot, with the effects of the potion type. Charms can be muted, so no proof counts on them. */
  readonly start: Mix;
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

/** What the keeper holds, what the supplier has, and the most potency that a customer would ask for. */
interface Reach {
  readonly shelf: Hand;
  readonly range: Hand;
  readonly ceiling: number;
}

/** Below this an order would be no puzzle. */
const WEAKEST_WORTHWHILE = 4;
const GLANCES_PER_SEARCH = 3;
/** The searches that make sure that an order is beyond the shelf are this many times longer. */
const THOROUGHNESS = { secondLook: 2, proof: 4 };
const UNFINISHED_SEARCH_MARGIN = 1.25;
const SAMPLE = { size: 12, kinds: 7, oddityChance: 0 };
const COPIES_OF_BASICS = 2;

function puzzleOf({ start, condition, capacity, budget }: OrderSketch, hand: Hand): Puzzle {
  return { hand, start, order: condition, capacity, budget };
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
    worth: FEWEST_CARDS,
  });
  return { potency, recipe: frugal ? ingredientsOf(frugal) : lavish };
}

/** A potency that each side of a choice reaches, and cards that make any one of them; failing that, the order alone. */
export function proveEveryWay(
  sketch: OrderSketch,
  ways: readonly { readonly condition: Condition | null }[],
  prove: (sketch: OrderSketch) => Proof | null,
): Proof | null {
  const proofs = ways.flatMap((way) => prove({ ...sketch, condition: conditionOfAll([sketch, way]) }) ?? []);
  if (proofs.length === 0 || proofs.length < ways.length) return prove(sketch);
  return {
    potency: Math.min(...proofs.map(({ potency }) => potency)),
    recipe: eitherOf(proofs.map(({ recipe }) => recipe)),
  };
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

/**
 * The potency nearest the aim, and at most `ceiling`, at which the supplier's ingredients make the order and the shelf
 * is proved not to; null if there is none.
 */
export function potencyBeyondShelf(dice: Dice, sketch: OrderSketch, { shelf, range, ceiling }: Reach): number | null {
  // The cheapest tests first, since most orders fail one.
  const atAGlance = firstPotencyBeyond(sketch, shelf, sketch.budget / GLANCES_PER_SEARCH);
  if (atAGlance > ceiling) return null;
  const strengths = supplierHands(dice, sketch, range).map((hand) => solve(puzzleOf(sketch, hand)).best?.potency ?? 0);
  const most = Math.min(ceiling, Math.max(...strengths));
  if (atAGlance > most) return null;
  const least = firstPotencyBeyond(sketch, shelf, sketch.budget * THOROUGHNESS.secondLook);
  if (least > most) return null;
  const potency = Math.max(least, Math.min(sketch.aim, most));
  const budget = sketch.budget * THOROUGHNESS.proof;
  const { status } = solve({ ...puzzleOf(sketch, shelf), leastPotency: potency, takesFirst: true, budget });
  return status === 'impossible' ? potency : null;
}

/** A search that is cut short may have missed a stronger recipe, so it leaves a margin. */
function firstPotencyBeyond(sketch: OrderSketch, shelf: Hand, budget: number): number {
  const { status, best } = solve({ ...puzzleOf(sketch, shelf), budget });
  const margin = status === 'out of budget' ? UNFINISHED_SEARCH_MARGIN : 1;
  return Math.max(WEAKEST_WORTHWHILE, Math.floor((best?.potency ?? 0) * margin) + 1);
}
