/** How long each system takes. A browser's clock is coarser than most systems, so it is averaged over many ticks. */
import type { Stopwatch } from '#components/world.ts';

const TICKS_AVERAGED = 60;

export interface Timing {
  /** Both in milliseconds. */
  readonly mean: number;
  readonly slowest: number;
}

export function createTimings(now: () => number = () => performance.now()) {
  const samples = new Map<string, number[]>();
  const stopwatch: Stopwatch = (system, run) => {
    const start = now();
    run();
    const latest = samples.get(system) ?? [];
    latest.push(now() - start);
    if (latest.length > TICKS_AVERAGED) latest.shift();
    samples.set(system, latest);
  };
  function timingOf(system: string): Timing | null {
    const latest = samples.get(system);
    if (!latest) return null;
    return { mean: latest.reduce((sum, time) => sum + time) / latest.length, slowest: Math.max(...latest) };
  }
  return { stopwatch, timingOf };
}
