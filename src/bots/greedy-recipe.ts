/** Brews as a beginner does: point at everything, and take whichever preview looks best. */
import { type Content, rowOf } from '#components/core/content.ts';
import { FLAVORS } from '#components/effects/language.ts';
import type { Mix, Move } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Problem } from '#components/orders/shapes.ts';
import { bottledTaste, makeMove, mixAfter } from '#systems/brewing/rules/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { meets, partsOf } from '#systems/effects/rules/index.ts';
import { emptyPotFor } from '#systems/orders/rules/index.ts';

/** How good each thing in a preview looks. */
const APPEAL = { potency: 4, tickedLine: 9, flavorBeingUsed: 3, flavorOfUseLater: 1 };
const MOST_MOVES = 30;
const RUNNERS_UP = 1;

interface Preview {
  readonly move: Move;
  readonly mix: Mix;
  readonly appeal: number;
}

interface Found {
  readonly moves: Move[];
  readonly potency: number;
}

function handBeside(mix: Mix, problem: Problem, content: Content): IngredientDef[] {
  return without(
    problem.hand.map((id) => rowOf(content.ingredients, id)),
    mix.ingredients,
  );
}

function judge(
  mix: Mix,
  problem: Problem,
  aim: number,
  hand: readonly IngredientDef[],
): { appeal: number; fits: boolean } {
  if (mix.ingredients.length === 0) return { appeal: -1, fits: false };
  const taste = bottledTaste(mix);
  const checks = [
    taste.counts.potency >= problem.potency,
    ...partsOf(problem.condition).map((line) => meets(taste, line)),
  ];
  const ticked = checks.filter(Boolean).length;
  let appeal = Math.min(taste.counts.potency, aim) * APPEAL.potency + ticked * APPEAL.tickedLine;
  for (const flavor of FLAVORS) {
    const uses = ({ consumes }: IngredientDef) => consumes.includes(flavor) || consumes.includes('any');
    if (mix.waiting.some((waiting) => uses(waiting.ingredient))) appeal += mix.counts[flavor] * APPEAL.flavorBeingUsed;
    else if (hand.some(uses)) appeal += mix.counts[flavor] * APPEAL.flavorOfUseLater;
  }
  return { appeal, fits: ticked === checks.length };
}

/** The best-looking first. */
function previewsFrom(mix: Mix, problem: Problem, content: Content, aim = problem.potency): Preview[] {
  const hand = handBeside(mix, problem, content);
  const adds = [...new Set(hand)].map(({ id }): Move => ({ type: 'add', ingredient: id }));
  const moves: Move[] = [{ type: 'stir' }, { type: 'fire' }, ...adds];
  const previews = moves.flatMap((move) => {
    const result = makeMove(mix, move, content, problem.capacity);
    return result.refused ? [] : [{ move, mix: result.mix, appeal: judge(result.mix, problem, aim, hand).appeal }];
  });
  return previews.sort((first, second) => second.appeal - first.appeal);
}

/** Each potion that fits, on the way of the best-looking previews from this mix to the potency aimed at. */
function* greedyPath(start: Mix, problem: Problem, content: Content, aim: number): Iterable<Found> {
  const moves: Move[] = [];
  let mix = start;
  while (moves.length < MOST_MOVES) {
    const { appeal, fits } = judge(mix, problem, aim, handBeside(mix, problem, content));
    const { potency } = bottledTaste(mix).counts;
    if (fits) yield { moves: [...moves], potency };
    if (fits && potency >= aim) return;
    const best = previewsFrom(mix, problem, content, aim).at(0);
    if (!best || best.appeal <= appeal) return;
    moves.push(best.move);
    mix = best.mix;
  }
}

/** The moves from this mix to the first potion that fits, or null where greed leads nowhere. */
export function greedyMoves(start: Mix, problem: Problem, content: Content): Move[] | null {
  const [first] = greedyPath(start, problem, content, problem.potency);
  return first?.moves ?? null;
}

/** Goes on past the first mark, and retries from every first card. With no luck it settles for any potion that fits. */
export function strongestByGreed(problem: Problem, content: Content, aim: number): Move[] | null {
  const empty = emptyPotFor(problem, content);
  const found = previewsFrom(empty, problem, content, aim).flatMap(({ move, mix }) =>
    [...greedyPath(mix, problem, content, aim)].map(({ moves, potency }) => ({ moves: [move, ...moves], potency })),
  );
  const capped = ({ potency }: Found) => Math.min(potency, aim);
  const best = found
    .sort((first, second) => capped(second) - capped(first) || first.moves.length - second.moves.length)
    .at(0);
  if (best) return best.moves;
  const opening = greedyOpening(problem, content);
  return opening && [...opening, ...(greedyMoves(mixAfter(empty, opening, content), problem, content) ?? [])];
}

/** Undoes and tries another first card until greed works out from one; then all over again with another second move. */
export function greedyOpening(problem: Problem, content: Content): Move[] | null {
  const empty = emptyPotFor(problem, content);
  const firsts = previewsFrom(empty, problem, content);
  const works = ({ mix }: Preview) => greedyMoves(mix, problem, content) !== null;
  const lucky = firsts.find(works);
  if (lucky) return [lucky.move];
  for (const first of firsts) {
    const second = secondThoughts(first, problem, content).find(works);
    if (second) return [first.move, second.move];
  }
  return null;
}

/** The same card again, and the moves that looked next best. */
function secondThoughts({ move: first, mix }: Preview, problem: Problem, content: Content): Preview[] {
  const isSameCard = (move: Move) =>
    move.type === 'add' && first.type === 'add' && move.ingredient === first.ingredient;
  return previewsFrom(mix, problem, content).filter(({ move }, rank) => rank <= RUNNERS_UP || isSameCard(move));
}
