/** Where each standard button and stick is on a pad that the browser has no mapping for. */
import * as z from 'zod/mini';
import { CROSS, type PadState } from '#src/input/pad-reader.ts';
import { PAD } from '#src/ui/controls.ts';

const BUTTON_NUMBERS = { ...PAD, ...CROSS };
/** In the order of the standard layout's axes. */
export const STICK_AXES = ['moveRight', 'moveDown', 'aimRight', 'aimDown'] as const;
export type PadPart = keyof typeof BUTTON_NUMBERS | (typeof STICK_AXES)[number];

/** A hat is a cross that reports as one axis: eight steps clockwise from up at -1, and beyond 1 when it is let go. */
const inputSchema = z.union([
  z.object({ button: z.int() }),
  z.object({ axis: z.int(), sign: z.literal([-1, 1]) }),
  z.object({ hat: z.int(), step: z.int() }),
]);
export type PadInput = z.infer<typeof inputSchema>;
export type PadLayout = Partial<Record<PadPart, PadInput>>;

/** By the pad's id. */
export const layoutsSchema = z.catch(z.record(z.string(), z.record(z.string(), inputSchema)), {});

const HAT_STEPS = 8;
const PRESSED_FROM = 0.5;

/** null when the hat is let go, or has not yet reported. */
export function hatStepOf(value: number): number | null {
  const step = ((value + 1) / 2) * (HAT_STEPS - 1);
  return step < HAT_STEPS - 0.5 && Math.abs(step - Math.round(step)) < 0.25 ? Math.round(step) : null;
}

function amountOf(input: PadInput | undefined, { buttons, axes }: PadState): number {
  if (!input) return 0;
  if ('button' in input) return Number(buttons.at(input.button)?.pressed ?? false);
  if ('axis' in input) return (axes.at(input.axis) ?? 0) * input.sign;
  const step = hatStepOf(axes.at(input.hat) ?? 0);
  // A diagonal presses both its neighbours.
  return Number(step !== null && [0, 1, HAT_STEPS - 1].includes(Math.abs(step - input.step)));
}

export function asStandard(pad: PadState, layout: PadLayout): PadState {
  const buttons: { pressed: boolean }[] = [];
  for (const [part, number] of Object.entries(BUTTON_NUMBERS))
    buttons[number] = { pressed: amountOf(layout[part as PadPart], pad) > PRESSED_FROM };
  return { buttons, axes: STICK_AXES.map((part) => amountOf(layout[part], pad)) };
}
