/** On the lowest tier, trades sharpness for frames: a fight that stutters cannot be played. */

const BUDGETS = [1280 * 720, 1024 * 576, 854 * 480];
/** Far enough apart that one step cannot carry the rate from one past the other. */
const FRAMES_A_SECOND = { tooFew: 15, plenty: 26 };
const WATCH_SECONDS = 1.5;

export class PixelBudget {
  private level = 0;
  private frames = 0;
  private seconds = 0;

  get pixels(): number {
    return BUDGETS[this.level];
  }

  /** A paused frame has no length, and does not count. */
  note(frameSeconds: number): void {
    if (frameSeconds === 0) return;
    this.frames++;
    this.seconds += frameSeconds;
    if (this.seconds < WATCH_SECONDS) return;
    const rate = this.frames / this.seconds;
    if (rate < FRAMES_A_SECOND.tooFew) this.level = Math.min(this.level + 1, BUDGETS.length - 1);
    if (rate > FRAMES_A_SECOND.plenty) this.level = Math.max(this.level - 1, 0);
    this.frames = this.seconds = 0;
  }
}
