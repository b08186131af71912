/** A puzzle that is ready to be played, with the rules that it is played under. */
import type { Content } from '#components/core/content.ts';
import { PUZZLE_LIMITS, type SetPuzzle } from '#components/puzzles/shapes.ts';
import { diceFor } from '#systems/core/rules/index.ts';
import { drawDailyPuzzle } from '#systems/puzzles/rules/index.ts';

export const PUZZLE_PARAMETER = 'puzzle';

export interface ShownPuzzle {
  readonly puzzle: SetPuzzle;
  readonly content: Content;
  readonly from: 'daily' | 'book' | 'link' | 'editor';
  /** What the address says of it: a date, an id of the book, or else the whole link. */
  readonly name: string;
}

export const dailyPuzzleOf = (content: Content, seed: string): ShownPuzzle => ({
  puzzle: { ...drawDailyPuzzle(diceFor(`puzzle ${seed}`), content), title: seed.slice(0, PUZZLE_LIMITS.title) },
  content,
  from: 'daily',
  name: seed,
});
