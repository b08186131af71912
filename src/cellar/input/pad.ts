/** A gamepad in the cellar: the left stick or the cross runs, and the right stick aims. */
import type { Point } from '#components/core/layout.ts';
import { type ButtonControl, BUTTONS, type MoveControl, MOVES } from '#src/cellar/ui/keys.ts';
import { CROSS, type PadState } from '#src/input/pad-reader.ts';
import { PAD } from '#src/ui/controls.ts';
import { CENTRED } from './pilot.ts';

const DEAD_ZONE = 0.22;
/** A stick counts as fully over from here, since few reach their corners. */
const FULL_FROM = 0.85;

interface PadControls {
  readonly move: Point;
  readonly aim: Point;
  readonly held: readonly ButtonControl[];
}

function stickOf(x = 0, z = 0): Point {
  const tilt = Math.hypot(x, z);
  if (tilt < DEAD_ZONE) return CENTRED;
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (FULL_FROM - DEAD_ZONE)) / tilt;
  return { x: x * scale, z: z * scale };
}

export function sumOfMoves(moves: Iterable<MoveControl>): Point {
  return [...moves].reduce(({ x, z }, move) => ({ x: x + MOVES[move][0], z: z + MOVES[move][1] }), CENTRED);
}

export function readPads(pads: readonly PadState[]): PadControls {
  const isDown = (index: number) => pads.some(({ buttons }) => buttons.at(index)?.pressed);
  const tilted = (first: number) =>
    pads.map(({ axes }) => stickOf(axes[first], axes[first + 1])).find((stick) => stick !== CENTRED);
  const crossed = (Object.keys(MOVES) as MoveControl[]).filter((move) => isDown(CROSS[move]));
  return {
    move: tilted(0) ?? sumOfMoves(crossed),
    aim: tilted(2) ?? CENTRED,
    held: (Object.keys(BUTTONS) as ButtonControl[]).filter((control) => isDown(PAD[BUTTONS[control].pad])),
  };
}
