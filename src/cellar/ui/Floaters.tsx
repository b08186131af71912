/** Numbers and words that rise from those whom they concern. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useUi } from '#src/ui/state.ts';
import { type Floater, useDelve } from './delve-state.ts';

/** Metres to either side, taken in turn, so that a flurry of numbers can be read. */
const SCATTER = [0, 0.35, -0.35];

function Floating({ floater }: { floater: Floater }) {
  const { id, x, z, height, text, tone } = floater;
  const { frame } = useUi();
  const { lens } = useDelve();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      frame.subscribe(() => {
        const point = lens.peek()?.toScreen({ x: x + SCATTER[id % SCATTER.length], z }, height);
        if (point) element.current?.style.setProperty('transform', `translate(${point.x}px, ${point.y}px)`);
      }),
    [],
  );
  return (
    <div class="anchored" ref={element}>
      <b class={`floater ${tone}`}>{text}</b>
    </div>
  );
}

export function Floaters() {
  return (
    <div class="room-labels" aria-hidden="true">
      {useDelve().floaters.value.map((floater) => (
        <Floating key={floater.id} floater={floater} />
      ))}
    </div>
  );
}
