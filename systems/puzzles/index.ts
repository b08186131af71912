/** What others may use of `puzzles`. */
export { createPuzzle } from './set-up.ts';
