/** Dragging a step along the strip with a mouse. It is a shortcut: the picked step's buttons do the same. */
import type { TargetedPointerEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useUi } from '#src/ui/state.ts';

type ListEvent = TargetedPointerEvent<HTMLElement>;

/** Letting go this far above or below the strip changes nothing. */
const STRAY_PIXELS = 70;

function placeUnder({ currentTarget, clientX }: ListEvent): number {
  const steps = [...currentTarget.querySelectorAll('.step')];
  const place = steps.findIndex((step) => clientX < step.getBoundingClientRect().right);
  return place < 0 ? steps.length - 1 : place;
}

function hasStrayed({ currentTarget, clientY }: ListEvent): boolean {
  const { top, bottom } = currentTarget.getBoundingClientRect();
  return clientY < top - STRAY_PIXELS || clientY > bottom + STRAY_PIXELS;
}

/** Props for the list of steps. */
export function useStepDrag() {
  const ui = useUi();
  const held = useRef<number | null>(null);

  function letGo(): void {
    held.current = null;
    ui.dragged.value = null;
  }
  useEffect(() => letGo, []);

  function onPointerDown(event: ListEvent): void {
    const isOnStep = event.target instanceof Element && event.target.closest('.step') !== null;
    held.current = isOnStep && event.pointerType === 'mouse' && event.button === 0 ? placeUnder(event) : null;
  }

  function onPointerMove(event: ListEvent): void {
    const at = held.current;
    if (at === null) return;
    if (event.buttons === 0) return letGo();
    const to = hasStrayed(event) ? at : placeUnder(event);
    // Only now, or a plain click would not reach the step.
    if (to !== at) event.currentTarget.setPointerCapture(event.pointerId);
    ui.dragged.value = to === at ? null : ui.read.edit({ type: 'moveStep', at, to }, ui.view.value.inHand?.serial);
  }

  function onPointerUp(): void {
    const dragged = ui.dragged.value;
    letGo();
    if (!dragged) return;
    ui.pickedStep.value = null;
    ui.send(dragged.command);
  }

  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: letGo };
}
