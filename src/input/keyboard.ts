/** Keyboard shortcuts. Letters go by what is printed on the key, and the number row by position. */
import type { Command } from '#components/data/commands.ts';
import { askForHint, isAtLedger, takeNextStep } from '#src/ui/next-step.ts';
import { isPlaying, type Ui } from '#src/ui/state.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export type Shortcut =
  | { readonly kind: 'command'; readonly command: Command }
  | { readonly kind: 'card'; readonly index: number }
  | { readonly kind: 'next' | 'menu' | 'book' | 'hint' | 'panel' };

const LETTER_COMMANDS: Partial<Record<string, Command>> = {
  s: { type: 'stir' },
  w: { type: 'stirWell' },
  f: { type: 'fire' },
  b: { type: 'brew' },
  z: { type: 'undo' },
  y: { type: 'redo' },
};
const NUMBER_ROW = '1234567890';

export function shortcutFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): Shortcut | null {
  const letter = key.toLowerCase();
  if (altKey) return null;
  if (letter === 'z' && shiftKey) return { kind: 'command', command: { type: 'redo' } };
  if ((ctrlKey || metaKey) && letter !== 'z' && letter !== 'y') return null;

  const command = LETTER_COMMANDS[letter];
  if (command) return { kind: 'command', command };
  if (/^Digit\d$/.test(code)) return { kind: 'card', index: NUMBER_ROW.indexOf(code.slice(-1)) };
  if (code === 'Backquote' || key === '`') return { kind: 'panel' };
  if (key === 'Escape') return { kind: 'menu' };
  if (letter === 'e') return { kind: 'next' };
  if (letter === 'h') return { kind: 'hint' };
  return letter === 'k' ? { kind: 'book' } : null;
}

function isTyping({ target, isComposing }: KeyboardEvent): boolean {
  return isComposing || (target instanceof Element && target.matches('input, textarea, select, [contenteditable]'));
}

function perform(ui: Ui, shortcut: Shortcut): void {
  // The ledger hides the cauldron, and nothing should happen to it unseen.
  if (isAtLedger(ui) && (shortcut.kind === 'command' || shortcut.kind === 'card')) return;
  if (shortcut.kind === 'command') ui.send(shortcut.command);
  else if (shortcut.kind === 'next') takeNextStep(ui);
  else if (shortcut.kind === 'menu') ui.open({ kind: 'pause' });
  else if (shortcut.kind === 'book') ui.open({ kind: 'book', page: 'Ingredients' });
  else if (shortcut.kind === 'hint') askForHint(ui);
  else if (shortcut.kind === 'card') {
    const card = ui.view.value.hand.at(shortcut.index);
    if (card) ui.send(card.move.command);
  }
}

export function listenToKeyboard(ui: Ui, togglePanel: () => void): void {
  addEventListener('keydown', (event) => {
    const shortcut = isTyping(event) ? null : shortcutFor(event);
    if (!shortcut || event.repeat) return;
    const open = ui.dialogs.value.at(-1);
    if (shortcut.kind === 'panel') togglePanel();
    else if ((open?.kind === 'delivery' || open?.kind === 'story') && shortcut.kind === 'next') ui.close();
    else if (open || !isPlaying(ui)) return;
    else perform(ui, shortcut);
    event.preventDefault();
  });
}
