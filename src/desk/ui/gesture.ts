/** Turns one pointer's presses and moves on the tablet into strokes. */
import type { Board, Figure } from '#components/desk/shapes.ts';
import { strokeTo } from '#systems/desk/rules/index.ts';
import { closestSpacing, dotAt, dotsPassed, placeDots, type Point } from './geometry.ts';

/** A press goes to the nearest dot within this, and a drag shows its stroke from this far. */
const WIDEST_REACH = 11;
/** A drag must come this close to join a dot: the share of the closest spacing, and the most. */
const CATCH = { share: 0.3, most: 4.5 };

export type GestureResult = { readonly dragged: readonly number[] } | { readonly tapped: number };

/** A drag only draws from the pen, so it never makes a line that the pointer did not trace. */
export class Gesture {
  /** False while it may still be a tap. */
  isDragging = false;
  private readonly figure: Figure;
  private readonly points: readonly Point[];
  private readonly catchReach: number;
  private readonly start: number;
  private last: Point;
  /** Its own copy, since the game's lags a frame behind. */
  private board: Board;
  /** True from a start elsewhere, or a refused stroke, until the pointer is back at the pen. */
  private isAstray: boolean;

  private constructor(figure: Figure, board: Board, start: number, place: Point) {
    this.figure = figure;
    this.points = placeDots(figure);
    this.catchReach = Math.min(CATCH.most, closestSpacing(this.points) * CATCH.share);
    this.start = start;
    this.last = place;
    this.board = board;
    this.isAstray = board.pen !== null;
  }

  /** null for a press that is near no dot. Nothing is drawn by the press alone, so a cancelled one leaves no line. */
  static begin(figure: Figure, board: Board, place: Point): Gesture | null {
    const start = dotNear(placeDots(figure), place);
    return start === null ? null : new Gesture(figure, board, start, place);
  }

  moveTo(place: Point): GestureResult {
    if (!this.isDragging && dotNear(this.points, place) === this.start) return { dragged: [] };
    const passed = dotsPassed(this.points, this.last, place, this.catchReach);
    this.last = place;
    return this.dragThrough(passed);
  }

  /** Letting go near a dot joins it too. */
  endAt(place: Point): GestureResult {
    const dot = dotNear(this.points, place);
    if (!this.isDragging && dot === this.start) return { tapped: dot };
    return this.dragThrough(dot === null ? [] : [dot]);
  }

  private dragThrough(dots: readonly number[]): GestureResult {
    const met = this.isDragging ? dots : [this.start, ...dots];
    this.isDragging = true;
    return { dragged: met.filter((dot) => this.meet(dot)) };
  }

  /** Returns whether to ask for the stroke. A refused one is asked for too, so that the player hears why. */
  private meet(dot: number): boolean {
    if (dot === this.board.pen) this.isAstray = false;
    if (dot === this.board.pen || this.isAstray || this.board.isSolved) return false;
    const { board, refused } = strokeTo(this.figure, this.board, dot);
    this.board = board;
    this.isAstray = refused !== null;
    return true;
  }
}

export const dotNear = (points: readonly Point[], place: Point): number | null => dotAt(points, place, WIDEST_REACH);
