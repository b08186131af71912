/** A figure prepared for searching: every line that a solution could use, and which of them break which. */
import type { Board, Figure, Line } from '#components/desk/shapes.ts';
import { lineOfFigure, timesDrawn } from './board.ts';
import { crosses, isSameLine, linesAlong } from './geometry.ts';

export interface Thread extends Line {
  /** How often it is on the finished board: 0 for a scaffold line. */
  readonly wanted: number;
  /** How often the board can hold it. */
  readonly room: number;
  /** The threads that it crosses, if it can be drawn from a red dot. */
  readonly cuts: readonly number[];
}

/** One way to draw one thread. */
export interface Exit {
  readonly thread: number;
  readonly to: number;
  readonly breaks: readonly number[];
}

export interface SearchGraph {
  readonly threads: readonly Thread[];
  /** By the dot that they start on. */
  readonly exits: readonly (readonly Exit[])[];
}

function startsOf(figure: Figure, line: Line): number[] {
  const own = lineOfFigure(figure, line);
  return own?.isOneWay ? [own.from] : [line.from, line.to];
}

const canBreak = (figure: Figure, line: Line) => startsOf(figure, line).some((dot) => figure.dots[dot].isRed);

function linesOutside(figure: Figure): Line[] {
  const indices = [...figure.dots.keys()];
  return indices
    .flatMap((from) => indices.slice(from + 1).map((to) => ({ from, to })))
    .filter((line) => !lineOfFigure(figure, line) && linesAlong(figure.dots, line.from, line.to).length === 1);
}

/** A line outside the figure is of use only if a line of use can break it again. */
function usableLines(figure: Figure): Line[] {
  const usable: Line[] = [...figure.lines];
  const outside = new Set(usable.some((line) => canBreak(figure, line)) ? linesOutside(figure) : []);
  for (const line of usable) {
    if (!canBreak(figure, line)) continue;
    for (const other of outside) {
      if (!crosses(figure.dots, line, other)) continue;
      outside.delete(other);
      usable.push(other);
    }
  }
  return usable;
}

export function searchGraphOf(figure: Figure): SearchGraph {
  const lines = usableLines(figure);
  const crossedBy = (line: Line) => [...lines.keys()].filter((other) => crosses(figure.dots, line, lines[other]));
  const threads = lines.map((line): Thread => {
    const wanted = lineOfFigure(figure, line)?.times ?? 0;
    const cuts = canBreak(figure, line) ? crossedBy(line) : [];
    return { from: line.from, to: line.to, wanted, room: Math.max(1, wanted), cuts };
  });

  const exits = figure.dots.map((): Exit[] => []);
  for (const [thread, { from, to, cuts }] of threads.entries()) {
    for (const start of startsOf(figure, { from, to })) {
      exits[start].push({ thread, to: start === from ? to : from, breaks: figure.dots[start].isRed ? cuts : [] });
    }
  }
  return { threads, exits };
}

/** How often each thread is on the board; null if the board has a stray line that nothing can break. */
export function countsOn({ threads }: SearchGraph, board: Board): Uint8Array | null {
  const isKnown = board.lines.every((line) => threads.some((thread) => isSameLine(thread, line)));
  return isKnown ? Uint8Array.from(threads, (thread) => timesDrawn(board.lines, thread)) : null;
}
