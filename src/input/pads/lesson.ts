/** Learns an unknown pad's layout by watching the player press each part in turn. */
import type { PadState } from '#src/input/pad-reader.ts';
import { hatStepOf, type PadInput, type PadLayout, type PadPart, STICK_AXES } from './layout.ts';

const BUTTONS = ['A', 'B', 'X', 'Y', 'up', 'down', 'left', 'right', 'Menu', 'View'] as const;
export const LESSON: readonly PadPart[] = [...BUTTONS, 'LB', 'RB', 'LT', 'RT', ...STICK_AXES, 'LS', 'RS'];

/** A trigger sweeps the whole of its axis, so an axis is read only where it stops. */
const STOP_SECONDS = 0.08;
const JITTER = 0.1;
const NEAR = 0.3;
const FAR = 0.6;

class AxisWatch {
  private stoppedAt: number;
  private value: number;
  private stillFor = 0;

  constructor(
    private readonly axis: number,
    private readonly rest: number,
  ) {
    this.stoppedAt = rest;
    this.value = rest;
  }

  /** What was pushed, once for each push. */
  pushOf(value: number, seconds: number): PadInput | null {
    const isHat = this.rest > 1 + JITTER;
    if (Math.abs(value - this.value) > JITTER) [this.value, this.stillFor] = [value, 0];
    else this.stillFor += seconds;
    if (!isHat && this.stillFor < STOP_SECONDS) return null;
    const wasResting = Math.abs(this.stoppedAt - this.rest) < NEAR;
    this.stoppedAt = value;
    if (!wasResting) return null;
    const step = hatStepOf(value);
    if (isHat) return step === null ? null : { hat: this.axis, step };
    const isPushed = Math.abs(value) > FAR && Math.abs(value - this.rest) > FAR;
    return isPushed ? { axis: this.axis, sign: value > 0 ? 1 : -1 } : null;
  }
}

const isSame = (one: PadInput | undefined, other: PadInput) => JSON.stringify(one) === JSON.stringify(other);

export class PadLesson {
  readonly layout: PadLayout = {};
  /** The place in the lesson of the part to press next. */
  step = 0;
  private held: boolean[];
  private readonly axes: AxisWatch[];

  constructor({ buttons, axes }: PadState) {
    this.held = buttons.map(({ pressed }) => pressed);
    this.axes = axes.map((rest, axis) => new AxisWatch(axis, rest));
  }

  get isOver(): boolean {
    return this.step >= LESSON.length;
  }

  /** A, once it is known, skips a part that the pad lacks. Nothing gets two jobs. */
  watch(pad: PadState, seconds: number): void {
    const pressed = pad.buttons.findIndex((button, index) => button.pressed && !this.held[index]);
    const pushes = this.axes.map((axis, index) => axis.pushOf(pad.axes[index], seconds));
    // Some triggers are a button and an axis at once, and the axis must not answer the next question.
    const isStillHeld = this.held.some((wasHeld, index) => wasHeld && pad.buttons[index].pressed);
    this.held = pad.buttons.map((button) => button.pressed);
    const input = pressed >= 0 ? { button: pressed } : !isStillHeld && pushes.find(Boolean);
    if (!input) return;
    if (isSame(this.layout.A, input)) this.step++;
    else if (!Object.values(this.layout).some((known) => isSame(known, input)))
      this.layout[LESSON[this.step++]] = input;
  }
}
