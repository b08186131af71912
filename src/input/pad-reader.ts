/** Turns a gamepad's state, which can only be polled, into presses. */
import { PAD, type PadButton } from '#src/ui/controls.ts';
import type { Direction } from './nearest-box.ts';

export type PadState = Pick<Gamepad, 'axes'> & { readonly buttons: readonly Pick<GamepadButton, 'pressed'>[] };
export type PadPress = PadButton | Direction;

export const CROSS: Record<Direction, number> = { up: 12, down: 13, left: 14, right: 15 };
const DIRECTIONS = Object.keys(CROSS) as Direction[];
const BUTTONS = Object.keys(PAD) as PadButton[];
const STICK_THRESHOLD = 0.55;
const REPEAT_SECONDS = { first: 0.4, later: 0.13 };
const SCROLL_AXIS = 3;
const SCROLL_DEAD_ZONE = 0.25;

function stickDirection([across = 0, down = 0]: readonly number[]): Direction | null {
  if (Math.max(Math.abs(across), Math.abs(down)) < STICK_THRESHOLD) return null;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

function heldOn({ buttons, axes }: PadState): PadPress[] {
  const isDown = (index: number) => buttons.at(index)?.pressed;
  const direction = DIRECTIONS.find((candidate) => isDown(CROSS[candidate])) ?? stickDirection(axes);
  return [...BUTTONS.filter((button) => isDown(PAD[button])), ...(direction ? [direction] : [])];
}

export const isDirection = (press: PadPress): press is Direction => press in CROSS;

/** The right stick: -1 for up, 1 for down. */
export function scrollOf(pads: readonly PadState[]): number {
  return pads.map(({ axes }) => axes.at(SCROLL_AXIS) ?? 0).find((tilt) => Math.abs(tilt) > SCROLL_DEAD_ZONE) ?? 0;
}

export class PadReader {
  /** Seconds until each held thing acts again. */
  private held = new Map<PadPress, number>();

  /** A held direction repeats; a held button acts once. */
  pressesOn(pads: readonly PadState[], seconds: number): PadPress[] {
    const before = this.held;
    this.held = new Map();
    return [...new Set(pads.flatMap(heldOn))].filter((press) => {
      const waited = before.get(press);
      const isRepeat = waited !== undefined && waited <= seconds && isDirection(press);
      if (waited === undefined) this.held.set(press, REPEAT_SECONDS.first);
      else this.held.set(press, isRepeat ? REPEAT_SECONDS.later : waited - seconds);
      return waited === undefined || isRepeat;
    });
  }
}
