/** Brews as a thoughtful person does: start from the obvious pairs, then change one thing at a time and look. */
import { type Content, rowOf } from '#components/core/content.ts';
import { type Condition, FLAVORS } from '#components/effects/language.ts';
import type { Move, Taste } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { MOST_STARS, type Problem } from '#components/orders/shapes.ts';
import { bottledTaste, essencesOf, makeMove } from '#systems/brewing/rules/index.ts';
import { between, type Dice, diceFor, pickByWeight, pickOne, without } from '#systems/core/rules/index.ts';
import { meets, partsOf } from '#systems/effects/rules/index.ts';
import { needsOfAll } from '#systems/ingredients/rules/index.ts';
import { emptyPotFor } from '#systems/orders/rules/index.ts';
import { feeds, type Habit, has, likesFire, obviousPots, stepsFor, withCard } from './reading-cards.ts';

/** Each step put in, taken out or moved counts, also when it is tried only to be undone. */
export const MOST_EDITS = 60;
const OPENINGS_TRIED = 2;
/** A line of the order that is not met weighs as much as this share of the third mark. */
const UNMET_LINE = 0.5;
/** How inviting a card looks, by what it would do for the pot. */
const APPEAL = { anyCard: 1, maker: 4, feedsThePot: 8, usesLeftovers: 10, meetsTheOrder: 30 };
/** Ideas that it has had before cost no edit, so this ends the search in a tiny hand. */
const MOST_IDEAS = 400;

type Cards = readonly IngredientDef[];

interface Plan {
  readonly cards: Cards;
  readonly fires: boolean;
}

interface Trial extends Plan {
  readonly moves: readonly Move[];
  readonly taste: Taste;
  readonly unmet: readonly Condition[];
  readonly score: number;
}

function habitUnder({ charms = [] }: Problem, content: Content): Habit {
  const essences = essencesOf(charms, content);
  return {
    stirsAtEnd: essences.some((charm) => has(charm, 'stir')),
    firesOften: essences.some(likesFire),
  };
}

function tryPlan(plan: Plan, problem: Problem, content: Content): Trial {
  const moves: Move[] = [];
  let mix = emptyPotFor(problem, content);
  for (const move of stepsFor(plan.cards, plan.fires, habitUnder(problem, content))) {
    const result = makeMove(mix, move, content, problem.capacity);
    if (result.refused) continue;
    moves.push(move);
    mix = result.mix;
  }
  const taste = bottledTaste(mix);
  const unmet = partsOf(problem.condition).filter((line) => !meets(taste, line));
  const score = taste.counts.potency - unmet.length * UNMET_LINE * problem.pay.marks[MOST_STARS - 1];
  return { ...plan, moves, taste, unmet, score };
}

function editsBetween(before: readonly Move[], after: readonly Move[]): number {
  const [old, wanted] = [before, after].map((moves) => moves.map((move) => JSON.stringify(move)));
  return Math.max(1, without(old, wanted).length, without(wanted, old).length);
}

function pickCard(dice: Dice, hand: Cards, { cards, taste, unmet }: Trial): IngredientDef | undefined {
  const needs = needsOfAll(dice, unmet);
  const weighted = [...new Set(without(hand, cards))].map((card) => {
    const usesLeftovers = FLAVORS.some(
      (flavor) => taste.counts[flavor] > 0 && card.consumes.some((wanted) => wanted === flavor || wanted === 'any'),
    );
    const reasons = [
      APPEAL.anyCard,
      card.class === 'potency' && APPEAL.maker,
      cards.some((taker) => feeds(card, taker)) && APPEAL.feedsThePot,
      usesLeftovers && APPEAL.usesLeftovers,
      needs.some((need) => card.produces.some((given) => need === 'any' || given === need)) && APPEAL.meetsTheOrder,
      unmet.some((line) => line.kind === 'lastIs' && line.source === card.source) && APPEAL.meetsTheOrder,
    ];
    return { card, weight: reasons.reduce((sum: number, appeal) => sum + Number(appeal), 0) };
  });
  return pickByWeight(dice, weighted)?.card;
}

/** One change to the pot. A card that the order asks for often goes last, where nothing uses it up. */
function nextIdea(dice: Dice, hand: Cards, trial: Trial, capacity: number): Plan {
  const { cards, fires, unmet } = trial;
  const card = pickCard(dice, hand, trial);
  const put = (pot: Cards): Plan => {
    if (!card) return { cards: pot, fires };
    const goesLast = unmet.length > 0 && pickOne(dice, [true, false]);
    return { cards: goesLast ? [...pot, card] : withCard(pot, card), fires: fires || likesFire(card) };
  };
  const place = between(dice, 0, Math.max(0, cards.length - 1));
  const rest = cards.toSpliced(place, 1);
  const ideas = [
    { weight: cards.length < capacity ? 12 : 0, plan: () => put(cards) },
    { weight: 6, plan: () => put(rest) },
    {
      weight: 2,
      plan: () => ({
        fires,
        cards: rest.toSpliced(between(dice, 0, rest.length), 0, ...cards.slice(place, place + 1)),
      }),
    },
    { weight: unmet.length > 0 ? 3 : 0, plan: () => ({ fires, cards: rest }) },
    { weight: unmet.length > 0 ? 3 : 1, plan: () => ({ cards, fires: !fires }) },
  ];
  return pickByWeight(dice, ideas)?.plan() ?? trial;
}

/** It stops at `enough` potency. `edits` is how many it made. */
export function tinker(
  problem: Problem,
  content: Content,
  enough: number,
): { moves: readonly Move[] | null; edits: number } {
  const dice = diceFor(JSON.stringify([problem.hand, problem.pay.marks]));
  const hand = problem.hand.map((id) => rowOf(content.ingredients, id));
  const openings = obviousPots(hand, problem.capacity).slice(0, OPENINGS_TRIED);
  const tried = new Set<string>();
  let current = tryPlan({ cards: [], fires: false }, problem, content);
  let best: Trial | null = null;
  let edits = 0;
  for (let idea = 0; idea < MOST_IDEAS && (best?.taste.counts.potency ?? -1) < enough; idea++) {
    const opening = openings.at(idea);
    const plan = opening
      ? { cards: opening, fires: opening.some(likesFire) || habitUnder(problem, content).firesOften }
      : nextIdea(dice, hand, current, problem.capacity);
    const trial = tryPlan(plan, problem, content);
    const key = JSON.stringify(trial.moves);
    const cost = editsBetween(current.moves, trial.moves);
    if (trial.moves.length === 0 || tried.has(key) || edits + cost > MOST_EDITS) continue;
    tried.add(key);
    edits += cost;
    if (trial.score >= current.score || current.moves.length === 0) current = trial;
    const fits = trial.unmet.length === 0 && trial.taste.counts.potency >= problem.potency;
    if (fits && trial.score > (best?.score ?? -1)) best = trial;
  }
  return { moves: best?.moves ?? null, edits };
}
