/** Picking something up and putting it down. A drag, two taps and two presses of a key all come to this. */
import { type Signal, useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Serial } from '#components/core/serial.ts';
import type { ScreenPoint } from '#components/core/stage.ts';
import type { Socket } from '#components/hearth/shapes.ts';
import type { TowerView } from '#src/hearth/view/towers.ts';
import { useUi } from '#src/ui/state.ts';
import type { Command } from '#systems/commands.ts';
import { isSameSocket, SOCKETS } from '#systems/hearth/rules/index.ts';

type Held = { readonly tower: Serial } | { readonly card: string };

const DRAG_PIXELS = 10;

export const towerAt = (towers: readonly TowerView[], socket: Socket | null): TowerView | undefined =>
  towers.find((tower) => socket && isSameSocket(tower.socket, socket));

export const heldTower = (towers: readonly TowerView[], held: Held | null): TowerView | undefined =>
  towers.find(({ serial }) => held && 'tower' in held && serial === held.tower);

/** What putting it down there would mean. Putting a tower on the one that it feeds cuts the thread. */
export function commandFor(towers: readonly TowerView[], held: Held | null, socket: Socket | null): Command | null {
  if (!held || !socket) return null;
  const target = towerAt(towers, socket);
  if ('card' in held) return target ? { type: 'playRemedy', id: held.card, tower: target.serial } : null;
  const from = held.tower;
  if (!target) return { type: 'moveTower', tower: from, ...socket };
  if (target.serial === from) return null;
  const isTied = heldTower(towers, held)?.next === target.serial;
  return isTied ? { type: 'cutThread', from } : { type: 'linkTowers', from, to: target.serial };
}

function socketUnder({ clientX, clientY }: PointerEvent): Socket | null {
  const index = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-socket]')?.dataset.socket;
  return index === undefined ? null : SOCKETS[Number(index)];
}

export interface Gesture {
  readonly held: Signal<Held | null>;
  readonly aimed: Signal<Socket | null>;
  /** Where the pointer is, during a drag. */
  readonly dragged: Signal<ScreenPoint | null>;
  /** A tap or a key on a socket. */
  press(socket: Socket): void;
  /** The pointer goes down on something that it may go on to drag. */
  grip(thing: Held, event: PointerEvent): void;
  /** For the element in which all dragging happens. */
  readonly listeners: Readonly<
    Record<'onPointerMove' | 'onPointerUp' | 'onPointerCancel', (event: PointerEvent) => void>
  >;
}

/** Unless it `canChange`, towers are only picked up to be looked at. */
export function useGesture(towers: readonly TowerView[], canChange: boolean): Gesture {
  const ui = useUi();
  const held = useSignal<Held | null>(null);
  const aimed = useSignal<Socket | null>(null);
  const dragged = useSignal<ScreenPoint | null>(null);
  const gripped = useRef<{ thing: Held; at: ScreenPoint } | null>(null);

  /** Returns whether the game will take it. A refused command is sent too, so that the reason is told. */
  function dropOn(socket: Socket | null): boolean {
    const command = canChange ? commandFor(towers, held.value, socket) : null;
    held.value = null;
    if (command) ui.send(command);
    return command !== null && !ui.read.hearthPreview(command).refusal;
  }

  function press(socket: Socket): void {
    const tower = towerAt(towers, socket);
    const isHeld = tower === heldTower(towers, held.value);
    if (!dropOn(socket) && tower && !isHeld) held.value = { tower: tower.serial };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    // The button may have been let go outside the window.
    if (event.buttons === 0) letGo();
    const grip = gripped.current;
    const at = { x: event.clientX, y: event.clientY };
    if (grip && (dragged.value || Math.hypot(at.x - grip.at.x, at.y - grip.at.y) > DRAG_PIXELS)) {
      held.value = grip.thing;
      dragged.value = at;
    }
    if (event.pointerType !== 'touch' || dragged.value) aimed.value = socketUnder(event);
  }

  function letGo(): void {
    gripped.current = null;
    dragged.value = null;
  }

  function onPointerUp(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (dragged.value) dropOn(socketUnder(event));
    if (event.pointerType === 'touch') aimed.value = null;
    letGo();
  }

  function onPointerCancel(): void {
    if (dragged.value) held.value = null;
    aimed.value = null;
    letGo();
  }

  function grip(thing: Held, { isPrimary, button, clientX, clientY }: PointerEvent): void {
    if (isPrimary && button === 0 && canChange) gripped.current = { thing, at: { x: clientX, y: clientY } };
  }

  return { held, aimed, dragged, press, grip, listeners: { onPointerMove, onPointerUp, onPointerCancel } };
}
