/** Turns one pointer's presses and moves on the tablet into strokes. */
import { closestSpacing, dotAt, dotsPassed, type Point } from './geometry.ts';

/** A press goes to the nearest dot within this, and a drag shows its stroke from this far. */
const WIDEST_REACH = 11;
/** A drag must come this close to join a dot: the share of the closest spacing, and the most. */
const CATCH = { share: 0.3, most: 4.5 };

export type GestureResult = { readonly dragged: readonly number[] } | { readonly tapped: number };
const NOTHING: GestureResult = { dragged: [] };

export class Gesture {
  private readonly points: readonly Point[];
  private readonly catchReach: number;
  private readonly start: number;
  private readonly pen: number | null;
  private last: Point;
  /** The dot that the drag has got to; null while it may still be a tap. */
  private reached: number | null = null;

  private constructor(points: readonly Point[], start: number, place: Point, pen: number | null) {
    this.points = points;
    this.catchReach = Math.min(CATCH.most, closestSpacing(points) * CATCH.share);
    this.start = start;
    this.pen = pen;
    this.last = place;
  }

  /** null for a press that is near no dot. Nothing is drawn by the press alone, so a cancelled one leaves no line. */
  static begin(points: readonly Point[], place: Point, pen: number | null): Gesture | null {
    const start = dotNear(points, place);
    return start === null ? null : new Gesture(points, start, place, pen);
  }

  get isDragging(): boolean {
    return this.reached !== null;
  }

  moveTo(place: Point): GestureResult {
    if (this.reached === null && dotNear(this.points, place) === this.start) return NOTHING;
    const passed = dotsPassed(this.points, this.last, place, this.catchReach);
    this.last = place;
    return this.reach(this.reached === null ? [this.start, ...passed] : passed);
  }

  /** Letting go near a dot joins it too. */
  endAt(place: Point): GestureResult {
    const dot = dotNear(this.points, place);
    if (this.reached === null && dot === this.start) return { tapped: dot };
    return this.reach([...(this.reached === null ? [this.start] : []), ...(dot === null ? [] : [dot])]);
  }

  private reach(dots: readonly number[]): GestureResult {
    // A drag that starts on the pen only picks it up.
    const before = this.reached ?? this.pen;
    const dragged = dots.filter((dot, index) => dot !== (index === 0 ? before : dots[index - 1]));
    this.reached = dots.at(-1) ?? this.reached;
    return { dragged };
  }
}

export const dotNear = (points: readonly Point[], place: Point): number | null => dotAt(points, place, WIDEST_REACH);
