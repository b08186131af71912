/** Tells a new gesture from the rest of the last one: the second half of a double click, a tap or a key press. */

export interface Press {
  /** Milliseconds. */
  readonly time: number;
  /** A key or a gamepad's button, or where a pointer came down. */
  readonly source: string | { readonly x: number; readonly y: number };
  /** What it would act on, if that can be undone and so may be repeated at any speed. */
  readonly repeatable: unknown;
}

/** Quicker than anyone reads what a press has brought up. */
const GESTURE_MILLISECONDS = 350;
/** A hand that presses twice drifts by less than this. */
const GESTURE_PIXELS = 30;

function isSameSource({ source: first }: Press, { source: second }: Press): boolean {
  if (typeof first === 'string' || typeof second === 'string') return first === second;
  return Math.hypot(first.x - second.x, first.y - second.y) <= GESTURE_PIXELS;
}

export class GestureGate {
  private last: Press | null = null;

  /** `isKnownRepeat` is for what the device itself calls a repeat, such as a held key, however slow it is. */
  admits(press: Press, isKnownRepeat = false): boolean {
    const { last } = this;
    const isHasty = last !== null && isSameSource(last, press) && press.time - last.time < GESTURE_MILLISECONDS;
    const isWantedAgain = press.repeatable !== null && press.repeatable === last?.repeatable;
    if ((isHasty || isKnownRepeat) && !isWantedAgain) return false;
    this.last = press;
    return true;
  }

  /** Going to another button makes the next press a new gesture. */
  forget(): void {
    this.last = null;
  }
}
