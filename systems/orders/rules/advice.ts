/** Hints: the solver's answers to one order, in the keeper's moves. */
import { type Content, rowOf } from '#components/core/content.ts';
import type { Mix, Move, Recipe } from '#components/effects/mix.ts';
import type { Advice, Problem, Reach } from '#components/orders/shapes.ts';
import { emptyPot, mixAfter, movesOf, mutedAmong, recipeMuting } from '#systems/brewing/rules/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { brewRecipe } from '#systems/effects/rules/index.ts';
import { ingredientsOf as cardsOf, type Puzzle, solve, type Worth } from '#systems/solver/rules/index.ts';
import { muting, mutingsOf } from './muting.ts';
import { payFor } from './pay.ts';

/** States to search: about a second's worth. */
export const ADVICE_BUDGET = 400_000;

/** Of a hint's budget, the pot as it stands and the empty pot each get this share; the steps between split the rest. */
const BUDGET_SHARE_OF_ENDS = 0.4;

/** Muting a charm with a price gets one part in so many of the budget. */
const SEARCHES_OF_PRICED = 4;

/** About how many states take as long as one of the climber's trials. */
const STATES_PER_TRIAL = 2;

type Aim = Pick<Puzzle, 'worth' | 'takesFirst'> & { readonly budget: number };

type NextMove =
  /** Of the charm with this id. */
  | { readonly toggleMute: string }
  | { readonly move: Move }
  | { readonly brew: true }
  /** `isDeadEnd` when it was proved that none of the moves to undo leads anywhere. */
  | { readonly undo: number; readonly isDeadEnd: boolean };

/** The customer's price, the coins that effects earn, and for each spare bottle what a plain order would pay. */
export function payMeasure({ type, pay }: Problem, content: Content): Worth {
  const plainTerms = {
    ...pay,
    base: rowOf(content.potions, type).price,
    starPercent: 0,
    tipPercent: 0,
    promised: 0,
    advance: 0,
  };
  const prices: number[] = [];
  return (potency, spareBottles, coins) => {
    prices[potency] ??= payFor(potency, pay).total;
    const forSpares = spareBottles === 0 ? 0 : spareBottles * payFor(potency, plainTerms).total;
    return prices[potency] + forSpares + coins;
  };
}

export const FEWEST_CARDS: Worth = (_potency, _spareBottles, _coins, ingredientCount) => -ingredientCount;

/** A plain hint leads to one star with the fewest cards. A full one leads to the best pay. */
const aimOfHint = (problem: Problem, content: Content, isFull: boolean): Worth =>
  isFull ? payMeasure(problem, content) : FEWEST_CARDS;

export function advise(problem: Problem, content: Content, budget: number, isFull: boolean): Advice {
  return bestBy(aimOfHint(problem, content, isFull), problem, content, budget);
}

/** What is known of a way to each mark. One search for each prunes far more than one for the best would. */
export function reachOfMarks(problem: Problem, content: Content, budget: number): Reach[] {
  let strongest = -1;
  let failure: Reach | null = null;
  return problem.pay.marks.map((leastPotency) => {
    if (strongest >= leastPotency) return 'found';
    if (failure === 'impossible') return failure;
    const { best, status } = search({ ...problem, potency: leastPotency }, content, { budget, takesFirst: true }, true);
    strongest = Math.max(strongest, best?.potency ?? -1);
    if (best) return 'found';
    failure = status === 'impossible' ? 'impossible' : 'unknown';
    return failure;
  });
}

const openingsOf = ({ steeped }: Problem): (readonly Move[])[] => (steeped?.length ? [steeped, []] : [[]]);

/** The ids in a good recipe and its potency, with no thought of muting. For weighing many hands quickly. */
export function glanceAt(problem: Problem, content: Content, budget: number): { cards: string[]; potency: number } {
  const { best } = solve({
    ...puzzleOf(problem, emptyPotFor(problem, content), content),
    ...effortFor(problem, budget),
  });
  return { cards: best ? cardsOf(best).map(({ id }) => id) : [], potency: best?.potency ?? 0 };
}

export function mostPotent(problem: Problem, content: Content, budget: number): Advice {
  return bestBy(undefined, problem, content, budget);
}

/** The recipe that meets the order and is worth most; with no measure, the most potent. */
export function bestBy(worth: Worth | undefined, problem: Problem, content: Content, budget: number): Advice {
  // Nobody wants a charm muted just to save a card.
  return search(problem, content, { worth, budget }, worth === FEWEST_CARDS);
}

/** Charms reward what looks poor on the way, which misleads the search. So even a short one climbs first. */
function effortFor({ charms = [] }: Problem, budget: number): Pick<Puzzle, 'budget' | 'trials'> {
  const isCharmed = charms.some(({ muted }) => !muted);
  return isCharmed && Number.isFinite(budget)
    ? { budget: budget / 2, trials: budget / 2 / STATES_PER_TRIAL }
    : { budget };
}

/** With `isAnyEnough`, it mutes charms only until some recipe is found. */
function search(problem: Problem, content: Content, aim: Aim, isAnyEnough: boolean): Advice {
  let best: { worth: number; moves: Move[]; problem: Problem } | null = null;
  let isCutShort = false;
  let statesLeft = aim.budget;
  for (const { problem: muted, kind } of mutingsOf(problem, content)) {
    if (best && isAnyEnough) break;
    if (isCutShort && (kind === 'other' || (kind === 'bare' && best))) break;
    const budgets = {
      'as posed': aim.budget,
      bare: aim.budget,
      priced: aim.budget / SEARCHES_OF_PRICED,
      other: statesLeft,
    };
    for (const opening of openingsOf(muted)) {
      const start = mixAfter(emptyPotFor(muted, content), opening, content);
      if (start.ingredients.length > muted.capacity) continue;
      const solution = solve({ ...puzzleOf(muted, start, content), ...aim, ...effortFor(muted, budgets[kind]) });
      if (kind === 'other') statesLeft -= solution.visited;
      isCutShort ||= solution.status === 'out of budget';
      if (!solution.best || solution.best.worth <= (best?.worth ?? -Infinity)) continue;
      const moves = [...opening, ...movesOf(solution.best.actions, start, content)];
      best = { worth: solution.best.worth, moves, problem: muted };
    }
  }
  if (!best) return { status: isCutShort ? 'out of budget' : 'impossible', best: null };
  return { status: isCutShort ? 'out of budget' : 'best', best: outcomeOf(best.moves, best.problem, content) };
}

/**
 * A good move from the pot as it stands, or the fewest moves to undo before there is one; null if no recipe was found.
 * The problem's hand includes what `made` has put in the pot.
 */
export function nextMove(
  posed: Problem,
  { moves: made, muted = [] }: Recipe,
  content: Content,
  budget: number,
  isFull: boolean,
): NextMove | null {
  const worth = aimOfHint(posed, content, isFull);
  const problem = muting(posed, muted, content);
  const wanted = problem.charms?.length
    ? bestBy(worth, isFull ? posed : problem, content, budget * BUDGET_SHARE_OF_ENDS).best
    : null;
  const isToToggle = (id: string) => wanted && muted.includes(id) !== (wanted.recipe.muted ?? []).includes(id);
  const charm = problem.charms?.find(({ id }) => isToToggle(id));
  if (charm) return { toggleMute: charm.id };

  let isDeadEnd = true;
  for (let kept = made.length; kept >= 0; kept--) {
    const start = mixAfter(emptyPotFor(problem, content), made.slice(0, kept), content);
    const share = budgetShare(kept, made.length);
    const { status, best } = solve({
      ...puzzleOf(problem, start, content),
      worth,
      ...effortFor(problem, Math.ceil(budget * share)),
    });
    if (best === null) {
      isDeadEnd &&= status === 'impossible';
      continue;
    }
    if (kept < made.length) return { undo: made.length - kept, isDeadEnd };
    const move = movesOf(best.actions, start, content).at(0);
    return move ? { move } : { brew: true };
  }
  return null;
}

function budgetShare(kept: number, made: number): number {
  if (made === 0) return 1;
  return kept === 0 || kept === made ? BUDGET_SHARE_OF_ENDS : (1 - 2 * BUDGET_SHARE_OF_ENDS) / (made - 1);
}

export const emptyPotFor = ({ type, charms, twist }: Problem, content: Content): Mix =>
  emptyPot(type, content, charms, twist);

function puzzleOf(problem: Problem, start: Mix, content: Content): Puzzle {
  const inPot = start.ingredients.map(({ id }) => id);
  const hand = without(problem.hand, inPot).map((id) => rowOf(content.ingredients, id));
  return { hand, start, order: problem.condition, capacity: problem.capacity, leastPotency: problem.potency };
}

function outcomeOf(moves: readonly Move[], problem: Problem, content: Content): NonNullable<Advice['best']> {
  const { mix } = brewRecipe([], Infinity, mixAfter(emptyPotFor(problem, content), moves, content));
  const { potency } = mix.counts;
  const pay = payMeasure(problem, content)(potency, mix.bottles - 1, mix.coins, mix.ingredients.length);
  return { recipe: recipeMuting({ type: problem.type, moves }, mutedAmong(problem.charms ?? [])), potency, pay };
}
