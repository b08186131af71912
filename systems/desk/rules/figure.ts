/** Makes a figure out of strokes, and says what is wrong with one. */
import {
  type Dot,
  type Figure,
  type FigureLine,
  LAST_COORDINATE,
  type Line,
  MOST_DOTS,
  MOST_LINES,
} from '#components/desk/shapes.ts';
import { t } from '#systems/core/rules/index.ts';
import { isSameLine, linesAlong } from './geometry.ts';

/** A link, cell or file that is no figure. The message is for the player. */
export class FigureError extends Error {
  override readonly name = 'FigureError';
}

const COLUMN_LETTERS = 'abcdefghi';

/** As on a chessboard, but counted from the top left: (0, 0) is `a0`. */
export const dotName = ({ x, y }: Pick<Dot, 'x' | 'y'>): string => `${COLUMN_LETTERS[x]}${y}`;

export function dotNamed(name: string): Pick<Dot, 'x' | 'y'> | null {
  const isName = /^[a-z]\d$/.test(name);
  const dot = { x: COLUMN_LETTERS.indexOf(name[0]), y: Number(name[1]) };
  return isName && isOnTablet(dot) ? dot : null;
}

function isOnTablet({ x, y }: Pick<Dot, 'x' | 'y'>): boolean {
  return [x, y].every((coordinate) => Number.isInteger(coordinate) && coordinate >= 0 && coordinate <= LAST_COORDINATE);
}

/** Splits each stroke at the dots that it passes through. A line that is given again gains the marks given with it. */
export function figureFrom(dots: readonly Dot[], strokes: readonly FigureLine[]): Figure {
  const lines: FigureLine[] = [];
  for (const stroke of strokes) {
    for (const piece of linesAlong(dots, stroke.from, stroke.to)) {
      const line = { ...stroke, ...piece };
      const place = lines.findIndex((other) => isSameLine(other, line));
      if (place < 0) lines.push(line);
      else lines[place] = merged(lines[place], line);
    }
  }
  return { dots, lines };
}

function merged(first: FigureLine, second: FigureLine): FigureLine {
  if (first.isOneWay && second.isOneWay && first.from !== second.from) throw new FigureError(t('figure.bothWays'));
  return { ...(second.isOneWay ? second : first), times: first.times > second.times ? first.times : second.times };
}

/** Why the tablet cannot take this figure, or null. Whether it can be drawn is for the solver to say. */
export function flawInFigure({ dots, lines }: Figure): string | null {
  if (dots.length > MOST_DOTS) return t('figure.tooManyDots', { count: dots.length, most: MOST_DOTS });
  if (lines.length > MOST_LINES) return t('figure.tooManyLines', { count: lines.length, most: MOST_LINES });
  if (lines.length === 0) return t('figure.noLines');
  if (!dots.every(isOnTablet)) return t('figure.offTablet', { last: LAST_COORDINATE });
  if (new Set(dots.map(dotName)).size < dots.length) return t('figure.dotsCoincide');

  const isLine = ({ from, to }: Line) => from in dots && to in dots && linesAlong(dots, from, to).length === 1;
  const isFirst = (line: Line, index: number) => lines.findIndex((other) => isSameLine(other, line)) === index;
  return lines.every(isLine) && lines.every(isFirst) ? null : t('figure.badLine');
}
