/** The touch stick. It comes to wherever the thumb lands, and answers to that one finger. */
import { useEffect, useState } from 'preact/hooks';
import type { ScreenPoint } from '#components/core/stage.ts';
import { useDelve } from './delve-state.ts';

/** Pixels from the middle at which it is fully over, and within which it is not over at all. */
const THROW = 42;
const SLACK = 6;

interface Grip {
  readonly finger: number;
  readonly middle: ScreenPoint;
  readonly knob: ScreenPoint;
}

const AT_REST: ScreenPoint = { x: 0, y: 0 };

export function Stick() {
  const { touchControls } = useDelve();
  const [grip, setGrip] = useState<Grip | null>(null);
  const centre = () => touchControls.tilt({ x: 0, z: 0 });
  useEffect(() => centre, []);

  function take({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!grip) setGrip({ finger: pointerId, middle: { x: clientX, y: clientY }, knob: AT_REST });
  }

  function push({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== grip?.finger) return;
    const [across, down] = [clientX - grip.middle.x, clientY - grip.middle.y];
    const reach = Math.hypot(across, down);
    const scale = reach < SLACK ? 0 : THROW / Math.max(THROW, reach);
    const knob = { x: across * scale, y: down * scale };
    touchControls.tilt({ x: knob.x / THROW, z: knob.y / THROW });
    setGrip({ ...grip, knob });
  }

  function drop({ pointerId }: PointerEvent): void {
    if (pointerId !== grip?.finger) return;
    centre();
    setGrip(null);
  }

  const { x, y } = grip?.knob ?? AT_REST;
  return (
    <div class="stick-zone" onPointerDown={take} onPointerMove={push} onPointerUp={drop} onPointerCancel={drop}>
      <span class="stick" style={grip ? { left: `${grip.middle.x}px`, top: `${grip.middle.y}px` } : {}}>
        <i style={{ translate: `${x}px ${y}px` }} />
      </span>
    </div>
  );
}
