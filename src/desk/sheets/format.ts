/** The columns of the talisman level sheet. */
import { EASIEST, type Figure, HARDEST, type LevelDef } from '#components/desk/shapes.ts';
import { anyText, type CellReader, identifier, someText, wholeFrom } from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { FigureError, parseFigure } from '#systems/desk/rules/index.ts';

/** For readers of files, whose callers know the place of a fault. */
export function asUnreadable(read: () => Figure): Figure {
  try {
    return read();
  } catch (error) {
    throw error instanceof FigureError ? new Unreadable(error.message) : error;
  }
}

const figure: CellReader<Figure> = (text) => asUnreadable(() => parseFigure(text));

export const difficulty: CellReader<number> = (text) => {
  const value = wholeFrom(EASIEST)(text);
  if (value > HARDEST) throw new Unreadable(`Expected a difficulty from ${EASIEST} to ${HARDEST}, but found ${value}.`);
  return value;
};

export const TALISMANS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    chapter: required(someText),
    difficulty: required(difficulty),
    par: required(wholeFrom(1)),
    figure: required(figure),
    teaches: optional(anyText),
  },
  distinct: ['name'],
  build: (cells): LevelDef => cells,
});
