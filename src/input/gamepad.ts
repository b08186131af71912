/** The gamepad: the cross or the left stick moves the focus, A presses, B goes back, and the rest are controls. */
import { CONTROLS, padButtonOf } from '#src/ui/controls.ts';
import { isFighting, type Ui } from '#src/ui/state.ts';
import { type Direction, focusedControl, focusFirstChoice, moveFocus, scrollFocused } from './move-focus.ts';
import { isDirection, type PadPress, PadReader, type PadState, scrollOf } from './pad-reader.ts';
import { standardPads } from './pads/standard-pads.ts';
import { perform } from './perform.ts';

const SCROLL_PIXELS_PER_SECOND = 900;

function steer(direction: Direction): void {
  const control = focusedControl();
  const isSlider = control instanceof HTMLInputElement && control.type === 'range';
  if (!isSlider || direction === 'up' || direction === 'down') return moveFocus(direction);
  control.stepUp(direction === 'right' ? 1 : -1);
  control.dispatchEvent(new Event('input', { bubbles: true }));
}

function press(ui: Ui, pressed: PadPress): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (isFighting(ui) && pressed !== 'Menu') return;
  if (isDirection(pressed)) return steer(pressed);
  if (pressed === 'A') return focusedControl() ? focusedControl()?.click() : focusFirstChoice();
  // At the desk B undoes, as it does at the cauldron.
  const goesBack = pressed === 'Menu' || (pressed === 'B' && ui.dialogs.value.at(-1)?.kind !== 'desk');
  if (dialog && goesBack) return dialog.close();
  const control = pressed === 'Menu' ? 'menu' : CONTROLS.find((candidate) => padButtonOf(candidate) === pressed);
  if (control) perform(ui, control);
}

export const connectedPads = (): readonly PadState[] => standardPads.states;

/** Returns the function to call once a frame. */
export function listenToGamepads(ui: Ui): (seconds: number) => void {
  const reader = new PadReader();
  // Browsers tell of a gamepad at its first press; until then, and where gamepads are barred, none is asked for.
  let isConnected = false;
  addEventListener('gamepadconnected', () => {
    isConnected = true;
  });

  return (seconds) => {
    const plugged = isConnected ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    if (standardPads.read(plugged, seconds)) ui.open({ kind: 'pad' });
    const pads = connectedPads();
    const presses = reader.pressesOn(pads, seconds);
    if (presses.length > 0) ui.device.value = 'pad';
    for (const pressed of presses) press(ui, pressed);
    const tilt = scrollOf(pads);
    if (tilt !== 0) scrollFocused(tilt * seconds * SCROLL_PIXELS_PER_SECOND);
  };
}
