/** How something newly bought or delivered pops into the room. */
import type { Serial } from '#components/core/serial.ts';
import type { Frame } from '#components/core/stage.ts';
import type { Triple } from '#render/kit/model.ts';
import { burst, BURSTS } from './particles.ts';
import type { Stage } from './stage.ts';

const GLITTER = '#ffe08a';

/** Grows from nothing, overshoots, and settles at 1. */
export function pop(progress: number): number {
  const left = progress - 1;
  return Math.max(1e-3, 1 + 2.7 * left ** 3 + 1.7 * left ** 2);
}

/** Its size this frame, which is exactly 1 once it has settled. The first sight of it starts the pop. */
export function growthOf(stage: Stage, frame: Frame, serial: Serial, at: Triple): number {
  const { memory } = stage;
  if (!memory.isFirstFrame && !memory.standing.has(serial)) {
    memory.timers.start('appear', serial);
    burst(stage, frame, BURSTS.sparkles, at, GLITTER);
  }
  memory.standing.add(serial);
  return frame.reducedMotion ? 1 : pop(memory.timers.progress('appear', serial));
}
