/** The rules of drawing, as one pure function from a board to the next. Preview, play and undo all come through here. */
import type { Attempt, Board, DrawnLine, Figure, FigureLine, Line, Stroke } from '#components/desk/shapes.ts';
import { crosses, isSameLine, linesAlong } from './geometry.ts';

export const EMPTY_BOARD: Board = { lines: [], pen: null, linesDrawn: 0, isSolved: false };

export function lineOfFigure(figure: Figure, line: Line): FigureLine | undefined {
  return figure.lines.find((own) => isSameLine(own, line));
}

export function timesDrawn(drawn: readonly DrawnLine[], line: Line): number {
  return drawn.find((other) => isSameLine(other, line))?.count ?? 0;
}

export const hasRedDot = (figure: Figure): boolean => figure.dots.some((dot) => dot.isRed);

/** The lines that the figure takes if none is broken. */
export const linesNeeded = (figure: Figure): number => figure.lines.reduce((sum, line) => sum + line.times, 0);

function isFull(figure: Figure, board: Board, line: Line): boolean {
  return timesDrawn(board.lines, line) >= (lineOfFigure(figure, line)?.times ?? 1);
}

function isAgainstArrow(figure: Figure, line: Line): boolean {
  const own = lineOfFigure(figure, line);
  return own !== undefined && own.isOneWay && own.from !== line.from;
}

function matches(figure: Figure, drawn: readonly DrawnLine[]): boolean {
  return drawn.length === figure.lines.length && figure.lines.every((line) => timesDrawn(drawn, line) === line.times);
}

/** Moves the pen to a dot, or puts it down there if it is not down yet. */
export function strokeTo(figure: Figure, board: Board, dot: number): Stroke {
  const idle = { refused: null, lines: [], broken: [], inTheWay: [], board };
  if (board.isSolved) return { ...idle, refused: 'figure finished' };
  if (board.pen === null) return { ...idle, board: { ...board, pen: dot } };
  if (board.pen === dot) return { ...idle, refused: 'pen is there' };

  const lines = linesAlong(figure.dots, board.pen, dot);
  const full = lines.filter((line) => isFull(figure, board, line));
  if (full.length > 0) return { ...idle, refused: 'drawn already', lines, inTheWay: full };
  const opposed = lines.filter((line) => isAgainstArrow(figure, line));
  if (opposed.length > 0) return { ...idle, refused: 'wrong way', lines, inTheWay: opposed };

  // The pieces of one straight stroke never cross each other, so all can be judged against the board as it was.
  const breakers = lines.filter(({ from }) => figure.dots[from].isRed);
  const broken = board.lines.filter((line) => breakers.some((breaker) => crosses(figure.dots, breaker, line)));
  const kept = board.lines.filter((line) => !broken.includes(line) && !lines.some((own) => isSameLine(own, line)));
  const fresh = lines.map((line) => ({
    ...line,
    count: timesDrawn(board.lines, line) + 1,
    isStray: lineOfFigure(figure, line) === undefined,
  }));
  const drawn = [...kept, ...fresh];
  const linesDrawn = board.linesDrawn + lines.length;
  return { ...idle, lines, broken, board: { lines: drawn, pen: dot, linesDrawn, isSolved: matches(figure, drawn) } };
}

/** The empty board, then the board after each stroke. It stops at a refused one, so a shorter list shows that there was one. */
export function boardsOf({ figure, strokes }: Attempt): Board[] {
  const boards = [EMPTY_BOARD];
  for (const dot of strokes) {
    if (figure.dots[dot] === undefined) break;
    const { refused, board } = strokeTo(figure, boards[boards.length - 1], dot);
    if (refused) break;
    boards.push(board);
  }
  return boards;
}

export const boardAfter = (attempt: Attempt): Board => boardsOf(attempt).at(-1) ?? EMPTY_BOARD;
