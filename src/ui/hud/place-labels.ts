/** Puts the room's labels over their things, clear of each other and of the panels. */
import type { ScreenArea, ScreenPoint } from '#components/core/stage.ts';
import { freePlace, nudgedInto } from '#src/ui/free-place.ts';

interface Label {
  readonly element: HTMLElement;
  readonly point: ScreenPoint | null;
}

const EDGE_PIXELS = 6;
const PANELS =
  '.day-bar, .corner, .lasting-banners, .toast, .hints, .pot-notes, .rack, .order-tabs button, .trays > .tool, ' +
  '.ticket, .cauldron, .hand, .strip, .step-tools, .pantry-button';

const isWithin = ({ x, y }: ScreenPoint, area: ScreenArea) =>
  x >= area.x && x <= area.x + area.width && y <= area.y + area.height;

function measure({ element, point }: Label) {
  const { offsetWidth: width, offsetHeight: height } = element;
  const wanted = point && { x: point.x - width / 2, y: point.y - height - EDGE_PIXELS, width, height };
  return { element, point, wanted, hasWords: element.querySelector('.speech, .hover-label') !== null };
}

/**
 * Words come first, go as far as they must, and lie over a panel if nowhere is free. An icon only repeats what the tabs
 * and the ticket show, so it is hidden when its thing is out of shot or it has no room nearby.
 */
export function placeLabels(labels: readonly Label[], hud: ParentNode, shot: ScreenArea): void {
  if (labels.length === 0) return;
  const area = {
    x: EDGE_PIXELS,
    y: EDGE_PIXELS,
    width: innerWidth - 2 * EDGE_PIXELS,
    height: innerHeight - 2 * EDGE_PIXELS,
  };
  const panels = [...hud.querySelectorAll(PANELS)].map((panel) => panel.getBoundingClientRect());
  const placed: ScreenArea[] = [];
  const measured = labels.map(measure).sort((one, other) => Number(other.hasWords) - Number(one.hasWords));

  for (const { element, point, wanted, hasWords } of measured) {
    const isShown = point && wanted && wanted.height > 0 && (hasWords || isWithin(point, shot));
    const reach = hasWords ? Number.POSITIVE_INFINITY : (wanted?.width ?? 0);
    const free = isShown ? freePlace(wanted, [...panels, ...placed], area, reach) : undefined;
    const isOnTop = Boolean(isShown && hasWords && !free);
    const box = wanted && isOnTop ? (freePlace(wanted, placed, area, reach) ?? nudgedInto(area, wanted)) : free;
    element.style.visibility = box ? '' : 'hidden';
    element.classList.toggle('on-top', isOnTop);
    if (!box) continue;
    placed.push(box);
    element.style.transform = `translate(${Math.round(box.x)}px, ${Math.round(box.y)}px)`;
  }
}
