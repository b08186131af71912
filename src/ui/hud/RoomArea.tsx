/** An empty box where the room shows between the panels. The camera frames its subject there. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '#src/ui/state.ts';

export function RoomArea() {
  const ui = useUi();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const roomArea = element.current;
    if (!roomArea) return undefined;
    // By offsets, so that scrolling the page does not move the camera.
    const observer = new ResizeObserver(() => {
      const stage = roomArea.parentElement ?? roomArea;
      const [x, y] = [stage.offsetLeft + roomArea.offsetLeft, stage.offsetTop + roomArea.offsetTop];
      ui.roomArea.value = { x, y, width: roomArea.offsetWidth, height: roomArea.offsetHeight };
    });
    observer.observe(roomArea);
    observer.observe(document.documentElement);
    return () => {
      observer.disconnect();
      ui.roomArea.value = null;
    };
  }, []);
  return <div class="room-area" ref={element} />;
}
