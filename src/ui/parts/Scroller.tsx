/** A box that scrolls when its content is too tall, and can then be scrolled by keyboard too. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ScrollerProps {
  readonly class: string;
  /** Keeps the end in sight as the content grows. */
  readonly followsEnd?: boolean;
  readonly children: ComponentChildren;
}

/** One with buttons in it is scrolled by moving between them, and needs no stop of its own. */
function offerFocusIfNeeded(box: HTMLElement): void {
  const isNeeded = box.scrollHeight > box.clientHeight + 1 && !box.querySelector('button, input, a');
  if (isNeeded) box.tabIndex = 0;
  else if (box !== document.activeElement) box.removeAttribute('tabindex');
}

/** The style sheet fades an edge that has more beyond it. */
function markEdges(box: HTMLElement): void {
  box.toggleAttribute('data-more-above', box.scrollTop > 1);
  box.toggleAttribute('data-more-below', box.scrollTop + box.clientHeight < box.scrollHeight - 1);
}

export function Scroller({ followsEnd, children, class: look }: ScrollerProps) {
  const element = useRef<HTMLDivElement>(null);
  function settle(box: HTMLElement): void {
    offerFocusIfNeeded(box);
    if (followsEnd) box.scrollTo(0, box.scrollHeight);
    markEdges(box);
  }
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    // WebKit may report a new box before it is laid out. Measuring it then would resize it again, which is an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => settle(box)));
    for (const watched of [box, ...box.children]) observer.observe(watched);
    return () => observer.disconnect();
  });
  return (
    <div
      ref={element}
      class={`scroller ${look}`}
      onScroll={(event) => markEdges(event.currentTarget)}
      // What slides in overflows only until it has arrived.
      onAnimationEnd={(event) => settle(event.currentTarget)}
    >
      {children}
    </div>
  );
}
