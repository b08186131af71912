/** lil-gui binds to a property, but the game is read through queries and written through commands. These bridge that. */
import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import { element } from './dom.ts';

/** A list of values, or values by their labels. */
export type Choices<Value> = Value[] | Record<string, Value>;

const BUTTONS_IN_A_ROW = 3;
const shownValues = new WeakMap<Controller, unknown>();
const listUpdates = new WeakMap<Controller, () => void>();

function bind<Value>(folder: GUI, label: string, access: PropertyDescriptor, choices?: Choices<Value>): Controller {
  const holder = Object.defineProperty({}, 'value', access) as { value: Value };
  return (choices ? folder.add(holder, 'value', choices) : folder.add(holder, 'value')).name(label);
}

export function addReading(folder: GUI, label: string, get: () => string | number): Controller {
  const controller = bind(folder, label, { get }).disable();
  controller.domElement.classList.add('bench-reading');
  return controller;
}

/** `set` hears every step of a drag, and every key. */
export function addLive<Value>(
  folder: GUI,
  label: string,
  get: () => Value,
  set: (value: Value) => void,
  choices?: Choices<Value>,
): Controller {
  return bind(folder, label, { get, set }, choices);
}

/** `commit` hears only the finished value, since half of one would be refused. */
export function addField<Value>(
  folder: GUI,
  label: string,
  get: () => Value,
  commit: (value: Value) => void,
  choices?: Choices<Value>,
): Controller {
  let typed: { value: Value } | null = null;
  const set = (value: Value) => {
    typed = { value };
  };
  const controller = addLive(folder, label, () => (typed ? typed.value : get()), set, choices);
  return controller.onFinishChange((value: Value) => {
    typed = null;
    // A value that was refused must not stay on show.
    shownValues.delete(controller);
    if (value !== get()) commit(value);
  });
}

/** They stand side by side, in rows of at most three. */
export function addButtons(folder: GUI, buttons: Record<string, () => void>): void {
  const labels = Object.keys(buttons);
  for (const label of labels)
    folder.add(buttons, label).domElement.classList.add(`bench-one-of-${Math.min(labels.length, BUTTONS_IN_A_ROW)}`);
}

export function shareRow(controller: Controller): void {
  controller.domElement.classList.add('bench-one-of-2');
}

export function addButtonBeside(controller: Controller, label: string, press: () => void): void {
  shareRow(controller);
  shareRow(controller.parent.add({ press }, 'press').name(label));
}

export function addNote(folder: GUI, text: string): HTMLElement {
  return folder.$children.appendChild(element('p', { className: 'bench-note' }, text));
}

export function empty(folder: GUI): void {
  for (const child of folder.children.slice()) child.destroy();
}

/** Labels need not differ, so one that repeats is told apart by its value. */
export function choicesOf(rows: Iterable<{ id: string; name: string }>): Record<string, string> {
  const choices = new Map<string, string>();
  for (const { id, name } of rows) choices.set(choices.has(name) ? `${name} (${id})` : name, id);
  return Object.fromEntries(choices);
}

/** A drop-down list whose choices follow the game. If the chosen one goes, the first takes its place. */
export function addPicker<Value>(folder: GUI, label: string, list: () => Record<string, Value>, onPick?: () => void) {
  const picker = { value: undefined as Value | undefined, update };
  const controller = folder
    .add(picker, 'value', {} as Record<string, Value>)
    .name(label)
    .onChange(() => onPick?.());
  let listed = '';
  function update(): void {
    const choices = list();
    const text = JSON.stringify(choices);
    if (text === listed) return;
    listed = text;
    const values = Object.values(choices);
    if (!values.includes(picker.value as Value)) picker.value = values[0];
    controller.options(choices);
  }
  update();
  listUpdates.set(controller, update);
  return picker;
}

export const isOpen = (folder: GUI): boolean => !folder._closed && (!folder.parent || isOpen(folder.parent));

function isBeingTypedIn({ domElement }: Controller): boolean {
  const focused = document.activeElement;
  return focused instanceof HTMLInputElement && focused.type !== 'checkbox' && domElement.contains(focused);
}

/** Brings what can be seen up to date. lil-gui's own `listen` would also run for closed folders and a hidden panel. */
export function refresh(folder: GUI): void {
  if (folder._closed) return;
  for (const controller of folder.controllers) {
    if (isBeingTypedIn(controller)) continue;
    listUpdates.get(controller)?.();
    const value = controller.getValue();
    if (shownValues.has(controller) && shownValues.get(controller) === value) continue;
    shownValues.set(controller, value);
    controller.updateDisplay();
  }
  for (const child of folder.folders) refresh(child);
}
