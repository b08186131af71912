import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pixelsPerRem } from '#src/ui/layout.ts';

/** An element's width in rem, kept up to date. */
export function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const measure = () => (width.value = (element.current?.clientWidth ?? 0) / pixelsPerRem());
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return { element, width: width.value };
}
