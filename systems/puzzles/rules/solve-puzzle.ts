/** A puzzle's best potion, and its medals. */
import { type Content, rowOf } from '#components/core/content.ts';
import type { Condition } from '#components/effects/language.ts';
import type { Recipe } from '#components/effects/mix.ts';
import type { ThreeMarks } from '#components/orders/shapes.ts';
import { PUZZLE_LIMITS, type SetPuzzle } from '#components/puzzles/shapes.ts';
import { emptyPot, movesOf } from '#systems/brewing/rules/index.ts';
import { parseCondition } from '#systems/effects/rules/index.ts';
import { solve } from '#systems/solver/rules/index.ts';

/** Shares of the best, so that anyone can finish and few are perfect. */
const MEDAL_SHARES = { bronze: 0.4, silver: 0.75 };

export interface PuzzleSolution {
  readonly isProved: boolean;
  readonly best: { readonly potency: number; readonly recipe: Recipe } | null;
}

export const orderOf = ({ order }: Pick<SetPuzzle, 'order'>): Condition | null =>
  order.trim() === '' ? null : parseCondition(order);

export const medalsFor = (best: number): ThreeMarks => [
  Math.ceil(best * MEDAL_SHARES.bronze),
  Math.ceil(best * MEDAL_SHARES.silver),
  best,
];

export function solvePuzzle(
  puzzle: Omit<SetPuzzle, 'best' | 'title' | 'line'>,
  content: Content,
  budget: number = PUZZLE_LIMITS.states,
): PuzzleSolution {
  const { type, charms, twist, capacity } = puzzle;
  const start = emptyPot(type, content, charms, twist || undefined);
  const hand = puzzle.hand.map((id) => rowOf(content.ingredients, id));
  const { status, best } = solve({ hand, start, order: orderOf(puzzle), capacity, budget });
  return {
    isProved: status !== 'out of budget',
    best: best && { potency: best.potency, recipe: { type, moves: movesOf(best.actions, start, content) } },
  };
}
