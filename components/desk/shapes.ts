/** Figures, what is drawn of them, and the charms that they become. docs/players/talismans.md has the rules. */
import * as z from 'zod/mini';
import type { Serial } from '#components/core/serial.ts';

/** The tablet's coordinates are the whole numbers from 0 to this. */
export const LAST_COORDINATE = 8;
export const MOST_DOTS = 16;
export const MOST_LINES = 40;
/** Red dots let a drawing go on for ever, and each stroke is saved. */
export const MOST_STROKES = 400;

export const EASIEST = 1;
export const HARDEST = 5;
/** Par on a red-dot figure adds this to its grade, which is otherwise the difficulty. */
export const PAR_BONUS = 1;
export const STRONGEST = HARDEST + PAR_BONUS;

/** x runs to the right and y downward, as on a page. */
export interface Dot {
  readonly x: number;
  readonly y: number;
  /** A line that starts here breaks the drawn lines that it crosses. */
  readonly isRed: boolean;
}

/** Two dots, by their place in the figure's list, with no dot between them. */
export interface Line {
  readonly from: number;
  readonly to: number;
}

export interface FigureLine extends Line {
  /** It may only be drawn from `from` to `to`. */
  readonly isOneWay: boolean;
  /** How often it must be drawn. */
  readonly times: 1 | 2;
}

export interface Figure {
  readonly dots: readonly Dot[];
  readonly lines: readonly FigureLine[];
}

/** The shape alone. `flawInFigure` checks the sense. */
export const figureSchema: z.ZodMiniType<Figure> = z.object({
  dots: z.array(z.object({ x: z.int(), y: z.int(), isRed: z.boolean() })),
  lines: z.array(z.object({ from: z.int(), to: z.int(), isOneWay: z.boolean(), times: z.literal([1, 2]) })),
});

/** It runs the way that it was last drawn. */
export interface DrawnLine extends Line {
  readonly count: number;
  /** It is not in the figure, so it must be broken or undone. */
  readonly isStray: boolean;
}

export interface Board {
  /** In the order of their latest drawing. */
  readonly lines: readonly DrawnLine[];
  /** null until the pen is put down. */
  readonly pen: number | null;
  /** Broken lines included. This is what par counts. */
  readonly linesDrawn: number;
  readonly isSolved: boolean;
}

type StrokeRefusal = 'pen is there' | 'drawn already' | 'wrong way' | 'figure finished';

export interface Stroke {
  readonly refused: StrokeRefusal | null;
  /** From the pen to the dot, split at each dot between. Empty when the pen is only put down. */
  readonly lines: readonly Line[];
  readonly broken: readonly Line[];
  /** Those of its lines for which it is refused. */
  readonly inTheWay: readonly Line[];
  /** Unchanged if it is refused. */
  readonly board: Board;
}

/** All that a hint needs, as plain data for the worker. */
export interface Attempt {
  readonly figure: Figure;
  /** The dot at which the pen was put down, then the end of each stroke. */
  readonly strokes: readonly number[];
}

export type TalismanHint =
  /** Put the pen down on `from`; the first line then goes to `to`. */
  | { readonly kind: 'start'; readonly from: number; readonly to: number; readonly linesLeft: number }
  | { readonly kind: 'stroke'; readonly from: number; readonly to: number; readonly linesLeft: number }
  /** A dead end. This many undos lead back to where the figure can be finished. */
  | { readonly kind: 'undo'; readonly strokes: number }
  /** `unknown`: the search ran out of budget. */
  | { readonly kind: 'solved' | 'impossible' | 'unknown' };

export interface LevelDef {
  readonly id: string;
  readonly name: string;
  readonly chapter: string;
  readonly difficulty: number;
  /** The fewest lines drawn in any solution. */
  readonly par: number;
  readonly figure: Figure;
  readonly teaches: string;
}

export type DeskEvent =
  | { readonly type: 'figureChosen' | 'strokeUndone' | 'figureRestarted' }
  | { readonly type: 'penPutDown'; readonly dot: number }
  | { readonly type: 'stroked'; readonly lines: readonly Line[]; readonly broken: readonly Line[] }
  | {
      readonly type: 'figureSolved';
      /** Empty for a figure that is no level. */
      readonly level: string;
      readonly linesDrawn: number;
      readonly par: number;
    }
  | { readonly type: 'charmStrengthened'; readonly charm: Serial; readonly id: string; readonly strength: number }
  | { readonly type: 'charmSealed'; readonly charm: Serial; readonly id: string };
