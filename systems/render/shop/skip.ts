/** Finishes whatever is running. What this frame's events start still plays, so the key that skips may also act. */
import type { Frame } from '#components/core/stage.ts';
import type { Stage } from './stage.ts';

export function skipAnimations({ memory }: Stage, frame: Frame): void {
  if (!frame.isSkipping) return;
  // A landing only ever starts another animation, so none is carried out.
  memory.flights = [];
  memory.echoes = [];
  memory.particles = [];
  memory.triumph = null;
  memory.timers.stopAll();
}
