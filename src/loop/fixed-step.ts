/** Turns frames of any length into whole ticks. */
import { TICK_SECONDS } from '#components/core/time.ts';

/** A longer frame was a stall or a hidden tab. The game stood still then, and does not catch up. */
export const LONGEST_FRAME_SECONDS = 0.25;

export class FixedStep {
  private unspent = 0;

  /** How many ticks to run for a frame of this length. */
  ticksFor(seconds: number, speed = 1): number {
    this.unspent += Math.min(Math.max(0, seconds), LONGEST_FRAME_SECONDS) * speed;
    const ticks = Math.floor(this.unspent / TICK_SECONDS);
    this.unspent -= ticks * TICK_SECONDS;
    return ticks;
  }

  /** How far the present lies between the last tick and the next, 0 to 1. */
  get blend(): number {
    return this.unspent / TICK_SECONDS;
  }
}
