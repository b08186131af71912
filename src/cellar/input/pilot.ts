/** Gathers every device's state into the one command that steers the keeper, and sends it only when it says something new. */
import { FULL_TILT } from '#components/cellar/controls.ts';
import type { Point } from '#components/core/layout.ts';
import { type ButtonControl, BUTTONS } from '#src/cellar/ui/keys.ts';
import type { CommandOf } from '#systems/commands.ts';

export type Source = 'keys' | 'mouse' | 'pad' | 'screen';

export const CENTRED: Point = { x: 0, z: 0 };
/** A light blow that is held down is pressed again this often. */
const REPEAT_SECONDS = 0.2;

/** Whole numbers, and never -0, which would not survive a recording. */
function toTilt({ x, z }: Point): [number, number] {
  const scale = FULL_TILT / Math.max(1, Math.hypot(x, z));
  return [Math.round(x * scale) + 0, Math.round(z * scale) + 0];
}

export class Pilot {
  private readonly tilts = new Map<Source, Point>();
  private readonly striking = new Set<Source>();
  private sinceStrike = 0;
  /** The move that the game was last told of; null when that is not known, as after a load. */
  private told: string | null = null;

  constructor(
    private readonly send: (command: CommandOf<'control'>) => void,
    /** Where a press from this source is aimed; centred leaves it to the aim assist. */
    private readonly aimOf: (source: Source, control: ButtonControl) => Point,
  ) {}

  tilt(source: Source, tilt: Point): void {
    this.tilts.set(source, tilt);
  }

  press(source: Source, control: ButtonControl): void {
    const { act, slot } = BUTTONS[control];
    if (act === 'light') {
      this.striking.add(source);
      this.sinceStrike = 0;
    }
    this.tell(act, slot, this.aimOf(source, control));
  }

  release(source: Source, control: ButtonControl): void {
    if (control === 'light') this.striking.delete(source);
  }

  /** As if every key and stick had been let go. */
  letGo(): void {
    this.tilts.clear();
    this.striking.clear();
  }

  forget(): void {
    this.told = null;
  }

  /** Call it once a frame, before the ticks. */
  advance(seconds: number): void {
    this.sinceStrike += seconds;
    const [striker] = this.striking;
    if (this.striking.size > 0 && this.sinceStrike >= REPEAT_SECONDS) this.press(striker, 'light');
    if (this.move().join() !== this.told) this.tell('none', 0, CENTRED);
  }

  private move(): [number, number] {
    return toTilt([...this.tilts.values()].reduce((sum, { x, z }) => ({ x: sum.x + x, z: sum.z + z }), CENTRED));
  }

  private tell(act: CommandOf<'control'>['act'], slot: number, aim: Point): void {
    const [moveX, moveZ] = this.move();
    const [aimX, aimZ] = toTilt(aim);
    this.told = [moveX, moveZ].join();
    this.send({ type: 'control', moveX, moveZ, aimX, aimZ, act, slot });
  }
}
