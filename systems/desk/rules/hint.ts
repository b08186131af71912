/** What to do next at the tablet: a line of the shortest way to finish, or how far to go back. */
import type { Attempt, TalismanHint } from '#components/desk/shapes.ts';
import { boardsOf } from './board.ts';
import { Solver } from './solve.ts';

/** Positions to search: about a second's worth, and far more than any shipped level takes. */
const HINT_BUDGET = 300_000;

export function hintFor(attempt: Attempt, budget = HINT_BUDGET): TalismanHint {
  const boards = boardsOf(attempt).reverse();
  if (boards[0].isSolved) return { kind: 'solved' };

  const solver = new Solver(attempt.figure, budget);
  for (const [undone, board] of boards.entries()) {
    const solution = solver.solveFrom(board);
    if (solution.status === 'out of budget') return { kind: 'unknown' };
    if (solution.status !== 'solved') continue;
    if (undone > 0) return { kind: 'undo', strokes: undone };
    const [from, to] = solution.path;
    return { kind: board.pen === null ? 'start' : 'stroke', from, to, linesLeft: solution.path.length - 1 };
  }
  return { kind: 'impossible' };
}
