/** Tells the renderer where an element is, so that it can draw a close-up behind it. */
import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ScreenArea } from '#components/core/stage.ts';
import { useUi } from '#src/ui/state.ts';

export function useReportedArea<Shown extends HTMLElement>(area: Signal<ScreenArea | null>) {
  const { frame } = useUi();
  const element = useRef<Shown>(null);
  useLayoutEffect(() => {
    // Every frame, since a panel that grows can move it without resizing it.
    return frame.subscribe(() => {
      const { x = 0, y = 0, width = 0, height = 0 } = element.current?.getBoundingClientRect() ?? {};
      const known = area.peek();
      const hasMoved = known?.x !== x || known.y !== y || known.width !== width;
      if (width > 0 && hasMoved) area.value = { x, y, width, height };
    });
  }, []);
  return element;
}
