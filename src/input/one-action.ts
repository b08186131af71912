/**
 * One gesture, one action. The rest of a double click, a double tap or a held key is stopped before any button hears
 * it, so no button needs a guard of its own. An element with `data-repeats` takes presses as fast as they come.
 */
import { GestureGate, type Press } from './gesture-gate.ts';

const REPEATS = '[data-repeats], label, .lil-root';

/** Of Enter, Space and the gamepad's A, which all press the focused button. */
export const focusGate = new GestureGate();

const repeatableAt = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(REPEATS) ?? target.closest('input, textarea')) : null;

function stop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

function guardPointer(): void {
  const gate = new GestureGate();
  let isStopping = false;
  const pressOf = ({ timeStamp, clientX, clientY, target }: MouseEvent): Press => ({
    time: timeStamp,
    source: { x: clientX, y: clientY },
    repeatable: repeatableAt(target),
  });
  let earlier: Press['repeatable'] = null;
  let latest: Press['repeatable'] = null;

  function onPointerDown(event: PointerEvent): void {
    const press = pressOf(event);
    [earlier, latest] = [latest, press.repeatable];
    isStopping = !gate.admits(press);
    if (isStopping) stop(event);
  }

  function onClick(event: MouseEvent): void {
    // Only a click knows of a double click that the system's own setting lets be slow.
    const isSlowDouble = event.detail === 2 && (latest === null || latest !== earlier);
    if (event.detail > 0 && (isStopping || isSlowDouble)) stop(event);
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('mousedown', (event) => isStopping && stop(event), { capture: true });
  addEventListener('click', onClick, { capture: true });
}

/** Such a press is a click that has no count. */
function guardFocusedButton(): void {
  let isHeld = false;

  function onKeyDown(event: KeyboardEvent): void {
    isHeld = event.repeat && event.key === 'Enter';
    if (event.key === 'Tab') focusGate.forget();
    // Else it would close one window after another.
    if (event.repeat && event.key === 'Escape') stop(event);
  }

  function onClick(event: MouseEvent): void {
    if (event.detail > 0 || event.target !== document.activeElement) return;
    const press = { time: event.timeStamp, source: 'focus', repeatable: repeatableAt(event.target) };
    if (!focusGate.admits(press, isHeld)) stop(event);
  }

  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('keyup', () => (isHeld = false), { capture: true });
  addEventListener('blur', () => (isHeld = false));
  addEventListener('click', onClick, { capture: true });
}

/** Call it before anything else listens. */
export function allowOneActionAGesture(): void {
  guardPointer();
  guardFocusedButton();
}
