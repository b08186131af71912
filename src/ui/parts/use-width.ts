import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pixelsPerRem } from '#src/ui/layout.ts';

/** With its margins and scroll bar, which may depend on what was decided by the width, and would make that flip for ever. */
function outerWidthOf(element: HTMLElement): number {
  const { marginLeft, marginRight } = getComputedStyle(element);
  return Math.round(element.offsetWidth + Number.parseFloat(marginLeft) + Number.parseFloat(marginRight));
}

/** An element's width in rem, kept up to date. */
export function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const measure = () => (width.value = (element.current ? outerWidthOf(element.current) : 0) / pixelsPerRem());
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, width: width.value };
}
