/** The keyboard. Letters go by what is printed on the key, or by position where none is, and so does the number row. */
import { type Action, type Bindings, type Control, holderOf, keyNameOf, letterOf } from '#src/ui/controls.ts';
import { keyCaps, type KeyCaps, type KeyPress, learnKeyCaps } from '#src/ui/key-caps.ts';
import { isFighting, type Ui } from '#src/ui/state.ts';
import { type Direction, moveFocus } from './move-focus.ts';
import { perform } from './perform.ts';

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const WITH_SHIFT: Partial<Record<Control, Action>> = {
  undo: 'redo',
  pickEarlier: 'moveEarlier',
  pickLater: 'moveLater',
};

export function controlFor(press: KeyPress, bindings: Bindings, caps: KeyCaps = {}): Action | 'panel' | null {
  const name = keyNameOf(press, bindings, caps);
  const letter = letterOf(press, caps);
  if (press.altKey) return null;
  if (press.ctrlKey || press.metaKey) {
    if (letter === 'z') return press.shiftKey ? 'redo' : 'undo';
    return letter === 'y' ? 'redo' : null;
  }
  if (name === '`') return 'panel';
  if (name === 'Escape') return 'menu';
  const control = holderOf(bindings, name) ?? null;
  return (control && press.shiftKey && WITH_SHIFT[control]) || control;
}

const isIn = ({ target }: KeyboardEvent, selector: string) => target instanceof Element && target.matches(selector);

export function listenToKeyboard(ui: Ui, togglePanel: () => void): void {
  learnKeyCaps();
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
    const control = event.repeat ? null : controlFor(event, ui.options.value.keys, keyCaps.value);
    if (control === 'panel') togglePanel();
    if (control === 'panel' || (control && perform(ui, control, event.timeStamp))) event.preventDefault();
  });
}
