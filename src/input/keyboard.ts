/** The keyboard. Letters go by what is printed on the key, and the number row by position. */
import { type Bindings, CONTROLS, type Control, keyNameOf } from '#src/ui/controls.ts';
import { isFighting, type Ui } from '#src/ui/state.ts';
import { type Direction, moveFocus } from './move-focus.ts';
import { perform } from './perform.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** A keyboard with no Latin letters gets the one at that position. */
function latinLetterOf({ key, code }: KeyPress): string {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace(/^Key/, '') : key).toLowerCase();
}

export function controlFor(press: KeyPress, bindings: Bindings): Control | 'menu' | 'panel' | null {
  const name = keyNameOf(press);
  const letter = latinLetterOf(press);
  if (press.altKey) return null;
  if (press.ctrlKey || press.metaKey) {
    if (letter === 'z') return press.shiftKey ? 'redo' : 'undo';
    return letter === 'y' ? 'redo' : null;
  }
  if (name === '`') return 'panel';
  if (name === 'Escape') return 'menu';
  const boundTo = (key: string) => CONTROLS.find((control) => bindings[control] === key);
  const control = boundTo(name) ?? boundTo(letter) ?? null;
  return control === 'undo' && press.shiftKey ? 'redo' : control;
}

const isIn = ({ target }: KeyboardEvent, selector: string) => target instanceof Element && target.matches(selector);

export function listenToKeyboard(ui: Ui, togglePanel: () => void): void {
  addEventListener('keydown', (event) => {
    const direction = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
    // The game's own fields keep left and right, and are left by up and down.
    const isLeavingField = isIn(event, '#overlay input') && (direction === 'up' || direction === 'down');
    const isTyping = isIn(event, 'input, textarea, select, [contenteditable]') && !isLeavingField;
    if (event.isComposing || isTyping) return;
    if (direction && !isFighting(ui)) {
      event.preventDefault();
      return moveFocus(direction);
    }
    const control = event.repeat ? null : controlFor(event, ui.options.value.keys);
    if (control === 'panel') togglePanel();
    if (control === 'panel' || (control && perform(ui, control))) event.preventDefault();
  });
}
