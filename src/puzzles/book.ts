/** Reads the puzzle book. It is no part of the content: it loads late, and its bests hold for the shipped cards alone. */
import { PUZZLE_LIMITS, type SetPuzzle } from '#components/puzzles/shapes.ts';
import {
  anyText,
  type CellReader,
  emptyMeans,
  identifier,
  listOf,
  someText,
  upTo,
  wholeFrom,
} from '#src/content/cells.ts';
import { ContentError } from '#src/content/faults.ts';
import { idOrNone, optional, required, sheetFormat } from '#src/content/format.ts';
import { readSheet } from '#src/content/read-sheet.ts';
import { cardList } from '#src/market/sheets/formats.ts';

export const BOOK_FILE = 'puzzles/book.tsv';

export interface BookPuzzle extends SetPuzzle {
  readonly id: string;
  readonly chapter: string;
  /** Its idea in a sentence, told once it has been found. */
  readonly idea: string;
}

/** "ember-knot 3", or just the id. */
const charm: CellReader<SetPuzzle['charms'][number]> = (text) => {
  const [id, strength = '1'] = text.split(' ');
  return { id: identifier(id), strength: wholeFrom(1)(strength) };
};

const FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    chapter: required(someText),
    title: required(someText),
    hand: required(cardList),
    charms: optional(listOf(charm)),
    twist: idOrNone(),
    type: optional(emptyMeans('tonic', identifier)),
    order: optional(anyText),
    capacity: required(upTo(PUZZLE_LIMITS.capacity, wholeFrom(1))),
    best: required(wholeFrom(1)),
    line: optional(anyText),
    idea: optional(anyText),
  },
  build: (cells): BookPuzzle => cells,
});

export function readBook(text: string): BookPuzzle[] {
  const { rows, faults } = readSheet(BOOK_FILE, text, FORMAT);
  if (faults.length > 0) throw new ContentError(faults);
  return [...rows.values()];
}
