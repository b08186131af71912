/** An empty box where the room shows between the panels. The camera frames its subject there. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '#src/ui/state.ts';

export function Clearing() {
  const ui = useUi();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const clearing = element.current;
    if (!clearing) return undefined;
    // By offsets, so that scrolling the page does not move the camera.
    const observer = new ResizeObserver(() => {
      const stage = clearing.parentElement ?? clearing;
      const [x, y] = [stage.offsetLeft + clearing.offsetLeft, stage.offsetTop + clearing.offsetTop];
      ui.clearing.value = { x, y, width: clearing.offsetWidth, height: clearing.offsetHeight };
    });
    observer.observe(clearing);
    observer.observe(document.documentElement);
    return () => {
      observer.disconnect();
      ui.clearing.value = null;
    };
  }, []);
  return <div class="clearing" ref={element} />;
}
