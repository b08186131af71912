/** Pointing at, clicking and tapping the things in the room. */
import type { Hotspot, ScreenPoint } from '#components/core/stage.ts';
import { hasConsequences, isStirring, keyOfThing, pointAt, pressThing } from '#src/ui/room-things.ts';
import { isFighting, isPlaying, type Ui } from '#src/ui/state.ts';

export function listenToRoom(ui: Ui, canvas: HTMLElement, pick: (point: ScreenPoint) => Hotspot | null): void {
  const hotspotAt = ({ clientX, clientY }: MouseEvent) =>
    isPlaying(ui) && !isFighting(ui) ? pick({ x: clientX, y: clientY }) : null;
  const isHovered = (hotspot: Hotspot | null) => keyOfThing(hotspot) === keyOfThing(ui.hovered.value);

  function hover(hotspot: Hotspot | null): void {
    if (!isHovered(hotspot)) pointAt(ui, hotspot);
    canvas.style.cursor = hotspot ? 'pointer' : '';
  }

  function press(hotspot: Hotspot | null): void {
    const isTap = ui.device.value === 'touch';
    const onlyPreviews = hotspot !== null && isTap && hasConsequences(hotspot) && !isHovered(hotspot);
    canvas.toggleAttribute('data-repeats', !hotspot || onlyPreviews || isStirring(ui.view.value, hotspot));
    if (!hotspot) {
      pointAt(ui, null);
      return ui.skipAnimations();
    }
    if (onlyPreviews) return pointAt(ui, hotspot);
    if (isTap) pointAt(ui, null);
    pressThing(ui, hotspot);
  }

  canvas.addEventListener('pointermove', (event) => event.pointerType !== 'touch' && hover(hotspotAt(event)));
  canvas.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && hover(null));
  canvas.addEventListener('pointercancel', () => hover(null));
  canvas.addEventListener('click', (event) => press(hotspotAt(event)));
  // A tapped thing stays previewed only until the finger goes elsewhere.
  addEventListener('pointerdown', ({ target }) => target !== canvas && hover(null));
}
