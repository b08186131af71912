/** Draws a figure in characters. */
import type { Figure, FigureLine } from '#components/desk/shapes.ts';

const MOST_ROWS = 20;
const MOST_ROWS_PER_UNIT = 4;
/** A character is about twice as tall as it is wide. */
const COLUMNS_PER_ROW = 2;
const EIGHTH_TURN = Math.PI / 4;
/** By direction, in eighths of a turn clockwise from the right. */
const STROKES = '-\\|/-\\|/';
const ARROWS = '→↘↓↙←↖↑↗';

export const PICTURE_KEY =
  '(3) is a dot and [3] a red dot. # is a line drawn twice, and an arrow marks a one-way line.';

interface Cell {
  readonly row: number;
  readonly column: number;
}

function cellsOf({ dots }: Figure): Cell[] {
  const left = Math.min(...dots.map(({ x }) => x));
  const top = Math.min(...dots.map(({ y }) => y));
  const span = Math.max(...dots.flatMap(({ x, y }) => [x - left, y - top]));
  const scale = Math.min(MOST_ROWS_PER_UNIT, MOST_ROWS / span);
  // The first column is for a label's opening bracket.
  return dots.map(({ x, y }) => ({
    row: Math.round((y - top) * scale),
    column: 1 + Math.round((x - left) * scale * COLUMNS_PER_ROW),
  }));
}

export function pictureOf(figure: Figure): string {
  const cells = cellsOf(figure);
  const rows: string[][] = Array.from({ length: Math.max(...cells.map(({ row }) => row)) + 1 }, () => []);

  function draw({ from, to, isOneWay, times }: FigureLine): void {
    const [down, across] = [cells[to].row - cells[from].row, cells[to].column - cells[from].column];
    const direction = Math.round(Math.atan2(down * COLUMNS_PER_ROW, across) / EIGHTH_TURN);
    const steps = Math.max(Math.abs(down), Math.abs(across) > Math.abs(down) * COLUMNS_PER_ROW ? Math.abs(across) : 0);
    for (let step = 1; step < steps; step++) {
      const row = cells[from].row + Math.round((down * step) / steps);
      const column = cells[from].column + Math.round((across * step) / steps);
      const plain = times > 1 ? '#' : STROKES.at(direction);
      const isArrow = isOneWay && step === Math.floor(steps / 2);
      rows[row][column] = (isArrow ? ARROWS.at(direction) : plain) ?? ' ';
    }
  }

  for (const line of figure.lines) draw(line);
  for (const [dot, { row, column }] of cells.entries()) {
    const label = figure.dots[dot].isRed ? `[${dot}]` : `(${dot})`;
    for (let at = 0; at < label.length; at++) rows[row][column - 1 + at] = label[at];
  }
  return rows.map((row) => Array.from(row, (character) => character ?? ' ').join('')).join('\n');
}
