/** Brews as a beginner does: point at everything, and take whichever preview looks best. */
import { type Content, rowOf } from '#components/core/content.ts';
import { FLAVORS } from '#components/effects/language.ts';
import type { Mix, Move } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Problem } from '#components/orders/shapes.ts';
import { bottledTaste, makeMove } from '#systems/brewing/rules/index.ts';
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

function handBeside(mix: Mix, problem: Problem, content: Content): IngredientDef[] {
  return without(
    problem.hand.map((id) => rowOf(content.ingredients, id)),
    mix.ingredients,
  );
}

function judge(mix: Mix, problem: Problem, hand: readonly IngredientDef[]): { appeal: number; fits: boolean } {
  if (mix.ingredients.length === 0) return { appeal: -1, fits: false };
  const taste = bottledTaste(mix);
  const checks = [
    taste.counts.potency >= problem.potency,
    ...partsOf(problem.condition).map((line) => meets(taste, line)),
  ];
  const ticked = checks.filter(Boolean).length;
  let appeal = Math.min(taste.counts.potency, problem.potency) * APPEAL.potency + ticked * APPEAL.tickedLine;
  for (const flavor of FLAVORS) {
    const uses = ({ consumes }: IngredientDef) => consumes.includes(flavor) || consumes.includes('any');
    if (mix.waiting.some((waiting) => uses(waiting.ingredient))) appeal += mix.counts[flavor] * APPEAL.flavorBeingUsed;
    else if (hand.some(uses)) appeal += mix.counts[flavor] * APPEAL.flavorOfUseLater;
  }
  return { appeal, fits: ticked === checks.length };
}

/** The best-looking first. */
function previewsFrom(mix: Mix, problem: Problem, content: Content): Preview[] {
  const hand = handBeside(mix, problem, content);
  const adds = [...new Set(hand)].map(({ id }): Move => ({ type: 'add', ingredient: id }));
  const moves: Move[] = [{ type: 'stir' }, { type: 'fire' }, ...adds];
  const previews = moves.flatMap((move) => {
    const result = makeMove(mix, move, content, problem.capacity);
    return result.refused ? [] : [{ move, mix: result.mix, appeal: judge(result.mix, problem, hand).appeal }];
  });
  return previews.sort((first, second) => second.appeal - first.appeal);
}

/** The moves from this mix to a potion that fits, or null where greed leads nowhere. */
export function greedyMoves(start: Mix, problem: Problem, content: Content): Move[] | null {
  const moves: Move[] = [];
  let mix = start;
  while (moves.length < MOST_MOVES) {
    const { appeal, fits } = judge(mix, problem, handBeside(mix, problem, content));
    if (fits) return moves;
    const best = previewsFrom(mix, problem, content).at(0);
    if (!best || best.appeal <= appeal) return null;
    moves.push(best.move);
    mix = best.mix;
  }
  return null;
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
