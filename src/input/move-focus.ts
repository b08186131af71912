/** Moves the focus across the screen, for the arrow keys and the gamepad. */
import { type Direction, nearestAhead } from './nearest-box.ts';
import { focusGate } from './one-action.ts';

export type { Direction };

/** The room's twins are left to Tab: everything that they do, a button on a panel does too. */
const FOCUSABLE = ':is(button, input, a[href], [tabindex="0"]):not([tabindex="-1"], .twin)';
const FIRST_CHOICES = ['[data-guided]', '.gold', FOCUSABLE];
const SCROLL_STEP_PIXELS = 90;

const scope = (): ParentNode =>
  document.querySelector('dialog[open]') ?? document.getElementById('overlay') ?? document;

/** What is hidden only so that it keeps its place cannot take the focus either. */
const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true });

function scrollerOf(element: Element | null): Element | null {
  if (!element) return null;
  const scrolls = element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';
  return scrolls ? element : scrollerOf(element.parentElement);
}

/** Scrolls what holds the focus, or else the open window. Returns false at the end of it. */
export function scrollFocused(pixels: number): boolean {
  const scroller =
    scrollerOf(document.activeElement) ?? [...scope().querySelectorAll('*')].find((each) => scrollerOf(each) === each);
  if (!scroller) return false;
  const before = scroller.scrollTop;
  scroller.scrollBy(0, pixels);
  return scroller.scrollTop !== before;
}

function focus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}

/** The focused control, if it is one of the game's. */
export function focusedControl(): HTMLElement | null {
  const active = document.activeElement;
  return active instanceof HTMLElement && active.matches(FOCUSABLE) && scope().contains(active) ? active : null;
}

export function focusFirstChoice(): void {
  focus(FIRST_CHOICES.flatMap((selector) => [...scope().querySelectorAll<HTMLElement>(selector)]).find(isShown));
}

function isScrolledAway(element: Element): boolean {
  const frame = scrollerOf(element.parentElement)?.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return frame !== undefined && (bottom <= frame.top || top >= frame.bottom);
}

/** Among scattered buttons the nearest in a direction may never be a certain one, so left and right go through them all. */
function neighbourInOrder(current: HTMLElement, direction: Direction): HTMLElement | undefined {
  const step = { left: -1, right: 1, up: 0, down: 0 }[direction];
  const row = [...(current.closest('[data-in-order]')?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
  return step === 0 ? undefined : row[row.indexOf(current) + step];
}

export function moveFocus(direction: Direction): void {
  focusGate.forget();
  const current = focusedControl();
  if (!current) return focusFirstChoice();
  const neighbour = neighbourInOrder(current, direction);
  if (neighbour) return focus(neighbour);
  const isVertical = direction === 'up' || direction === 'down';
  const others = [...scope().querySelectorAll<HTMLElement>(FOCUSABLE)]
    .filter((element) => element !== current && isShown(element))
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  // Up and down, a scrolling list is gone through to its end before the focus leaves it.
  const list = isVertical ? scrollerOf(current) : null;
  const from = current.getBoundingClientRect();
  const inList = nearestAhead(
    from,
    others.filter(({ element }) => list?.contains(element)),
    direction,
  );
  if (!inList && list && scrollFocused(direction === 'up' ? -SCROLL_STEP_PIXELS : SCROLL_STEP_PIXELS)) return;
  const inSight = others.filter(({ element }) => !isScrolledAway(element));
  const leaving = list && isScrolledAway(current) ? list.getBoundingClientRect() : from;
  focus((inList ?? nearestAhead(leaving, inSight, direction))?.element);
}
