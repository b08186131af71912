/** The rules of `puzzles` that others may use. None of them needs a world. */
export { drawDailyPuzzle } from './daily-puzzle.ts';
export { medalsFor, orderOf, type PuzzleSolution, solvePuzzle } from './solve-puzzle.ts';
