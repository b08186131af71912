/** The ways in which bots choose a recipe. Nothing else tells the expert from `shortest`, `greedy` and `tinkerer`. */
import type { Content } from '#components/core/content.ts';
import { MAX_COUNT } from '#components/effects/language.ts';
import type { Condition } from '#components/effects/language.ts';
import type { Move, Recipe } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { MOST_STARS, type Problem } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { ingredientsOf, mutedAmong, recipeMuting } from '#systems/brewing/rules/index.ts';
import { isOnStage } from '#systems/core/index.ts';
import { shared, without } from '#systems/core/rules/index.ts';
import { contestOf, demandsOf, todaysFestival } from '#systems/festivals/index.ts';
import { problemOf } from '#systems/orders/index.ts';
import { bestBy, FEWEST_CARDS, narrowedTo, payMeasure, starsFor, withoutCharms } from '#systems/orders/rules/index.ts';
import type { Worth } from '#systems/solver/rules/index.ts';
import { strongestByGreed } from './greedy-recipe.ts';
import { tinker } from './tinkered-recipe.ts';

/** null if it sees no way. In a contest every point counts, so there is no stopping at the third mark. */
export type Brewer = (problem: Problem, content: Content, isContest: boolean) => Recipe | null;

const SEARCH_BUDGET = 6000;
/** For one more star, or a contest. */
const LONG_SEARCH_BUDGET = 30_000;
/** About what an ingredient costs in a crate: it must add this much to be worth using. */
const COINS_PER_INGREDIENT = 5;
/** What it would give for the renown of one more star. */
const COINS_PER_STAR = 40;

/** A card that adds no more than this is better kept for the next round. */
const POTENCY_PER_INGREDIENT = 2;

const CONTEST_SCORE: Worth = (potency, _spareBottles, _coins, cards) => potency - cards * POTENCY_PER_INGREDIENT;

function profitOf(problem: Problem, content: Content): Worth {
  const pay = payMeasure(problem, content);
  return (potency, spareBottles, coins, cards) =>
    pay(potency, spareBottles, coins, cards) +
    starsFor(potency, problem.pay.marks) * COINS_PER_STAR -
    cards * COINS_PER_INGREDIENT;
}

/** The solver's best pay and stars, less what the ingredients cost. Short of a star, it looks longer. */
export const mostProfitable: Brewer = (problem, content, isContest) => {
  if (isContest) return bestBy(CONTEST_SCORE, problem, content, LONG_SEARCH_BUDGET).best?.recipe ?? null;
  const profit = profitOf(problem, content);
  const { best, status } = bestBy(profit, problem, content, SEARCH_BUDGET);
  const nextMark = problem.pay.marks.find((mark) => mark > (best?.potency ?? -1));
  if (status !== 'out of budget' || nextMark === undefined) return best?.recipe ?? null;
  const higher = bestBy(profit, { ...problem, potency: nextMark }, content, LONG_SEARCH_BUDGET).best;
  return (higher ?? best)?.recipe ?? null;
};

/** Of the recipes with the fewest cards that pass, the most profitable. */
export const fewestCards: Brewer = (problem, content, isContest) => {
  const { best } = bestBy(FEWEST_CARDS, problem, content, SEARCH_BUDGET);
  if (!best) return mostProfitable(problem, content, isContest);
  const capacity = ingredientsOf(best.recipe.moves).length;
  return mostProfitable({ ...problem, capacity }, content, isContest) ?? best.recipe;
};

const enoughFor = ({ pay }: Problem, isContest: boolean) => (isContest ? MAX_COUNT : pay.marks[MOST_STARS - 1]);

/** For a bot with no solver. Where the charms get in its way, it mutes them all. */
const byHand =
  (movesFor: (problem: Problem, content: Content, enough: number) => readonly Move[] | null): Brewer =>
  (posed, content, isContest) => {
    for (const problem of posed.charms?.length ? [posed, withoutCharms(posed, content)] : [posed]) {
      const moves = movesFor(problem, content, enoughFor(problem, isContest));
      if (moves) return recipeMuting({ type: problem.type, moves }, mutedAmong(problem.charms ?? []));
    }
    return null;
  };

export const byGreed = byHand(strongestByGreed);

export const byTinkering = byHand((problem, content, enough) => tinker(problem, content, enough).moves);

/** Leaves what the briefs of a contest's later rounds cannot do without. */
function sparingLaterRounds(world: World, problem: Problem): Problem {
  const festival = todaysFestival(world);
  const later = festival ? demandsOf(world, festival).slice((contestOf(world)?.judged.length ?? 0) + 1) : [];
  return later.reduce((sparing: Problem, demand) => {
    const { best } = bestBy(
      FEWEST_CARDS,
      { ...sparing, ...demand, capacity: sparing.capacity, potency: 1 },
      world.content,
      SEARCH_BUDGET,
    );
    return { ...sparing, hand: without(sparing.hand, ingredientsOf(best?.recipe.moves ?? [])) };
  }, problem);
}

const ANSWERS_KEPT = 8;
const latestAnswers: { brewer: Brewer; content: Content; question: string; recipe: Recipe | null }[] = [];

/** A bot keeps no plan, so it asks the same again for as long as it has to wait. */
function recalling(brewer: Brewer, problem: Problem, content: Content, isContest: boolean): Recipe | null {
  const question = JSON.stringify([problem, isContest]);
  const known = latestAnswers.find(
    (was) => was.brewer === brewer && was.content === content && was.question === question,
  );
  if (known) return known.recipe;
  const recipe = brewer(problem, content, isContest);
  latestAnswers.splice(ANSWERS_KEPT);
  latestAnswers.unshift({ brewer, content, question, recipe });
  return recipe;
}

export function recipeBy(
  brewer: Brewer,
  world: World,
  customer: Entity,
  stock: readonly IngredientDef[],
  way?: Condition | null,
): Recipe | null {
  const isContest = isOnStage(world);
  const hand = stock.map(({ id }) => id);
  const problem = narrowedTo(problemOf(world, customer, hand), way);
  // Where the whole counter is too much, what is set aside for the order is not.
  const setAside = { ...problem, hand: shared(problem.hand, world.components.Order.recipe[customer]) };
  for (const posed of isContest ? [sparingLaterRounds(world, problem), problem] : [problem, setAside]) {
    const recipe = recalling(brewer, posed, world.content, isContest);
    if (recipe) return recipe;
  }
  return null;
}
