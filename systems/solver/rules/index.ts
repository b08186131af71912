/** The rules of `solver` that others may use. None of them needs a world. */
export { readsOfCondition } from './reads.ts';
export { ingredientsOf, type Puzzle, type Solution, solve, type Worth } from './solve.ts';
export { type Demand, solveTogether } from './together.ts';
