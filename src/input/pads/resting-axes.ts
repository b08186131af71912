/** Takes out of a pad's axes whatever they report untouched: a worn stick's lean, or a trigger that rests at one end. */
const CENTRE = 0.15;
/** Longer than a trigger takes to sweep through the centre. */
const SETTLE_SECONDS = 0.3;

/** Everything between the centre and the place of rest is dead. */
function tiltOf(value: number, rest: number): number {
  if (value * rest <= 0) return value;
  const beyond = Math.abs(value) - Math.abs(rest);
  return beyond > CENTRE ? (Math.sign(value) * beyond) / (1 - Math.min(Math.abs(rest), 1 - beyond)) : 0;
}

export class RestingAxes {
  private readonly rests: number[] = [];
  private readonly centredFor: number[] = [];

  /** An axis rests where it was first seen, until it stays in the centre: then it was only being held. */
  tiltsOf(axes: readonly number[], seconds: number): number[] {
    return axes.map((value, axis) => {
      const isCentred = Math.abs(value) < CENTRE;
      this.rests[axis] ??= isCentred ? 0 : value;
      this.centredFor[axis] = isCentred ? (this.centredFor.at(axis) ?? 0) + seconds : 0;
      if (this.centredFor[axis] > SETTLE_SECONDS) this.rests[axis] = 0;
      return tiltOf(value, this.rests[axis]);
    });
  }
}
