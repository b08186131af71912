/** The book that is built into the page. */
import text from '#assets/puzzles/book.tsv?raw';
import type { Content } from '#components/core/content.ts';
import { type BookPuzzle, readBook } from '#src/puzzles/book.ts';
import type { ShownPuzzle } from '#src/puzzles/shown.ts';

export const BOOK = readBook(text);

export const fromBook = (puzzle: BookPuzzle, content: Content): ShownPuzzle => ({
  puzzle,
  content,
  from: 'book',
  name: puzzle.id,
});
