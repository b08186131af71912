/** What the solver can be asked in play. */
import type { Content } from '#components/core/content.ts';
import type { Attempt } from '#components/desk/shapes.ts';
import type { Recipe } from '#components/effects/mix.ts';
import type { Problem } from '#components/orders/shapes.ts';
import type { SetPuzzle } from '#components/puzzles/shapes.ts';
import { hintFor } from '#systems/desk/rules/index.ts';
import { ADVICE_BUDGET, advise, mostPotent, nextMove, reachOfMarks } from '#systems/orders/rules/index.ts';
import { solvePuzzle } from '#systems/puzzles/rules/index.ts';

/** For what is asked unbidden at each order, and so must not keep a hint waiting. */
const GLANCE_BUDGET = 60_000;

export function questionsAbout(content: Content) {
  return {
    advise: (problem: Problem, isFull: boolean) => advise(problem, content, ADVICE_BUDGET, isFull),
    mostPotent: (problem: Problem) => mostPotent(problem, content, ADVICE_BUDGET),
    nextMove: (problem: Problem, made: Recipe, isFull: boolean) =>
      nextMove(problem, made, content, ADVICE_BUDGET, isFull),
    reachOfMarks: (problem: Problem) => reachOfMarks(problem, content, GLANCE_BUDGET),
    /** The editor's sheets need not be those of the world on show. */
    solvePuzzle: (puzzle: SetPuzzle, sheets = content) => solvePuzzle(puzzle, sheets),
    talismanHint: (attempt: Attempt) => hintFor(attempt),
  };
}

export type Questions = ReturnType<typeof questionsAbout>;
