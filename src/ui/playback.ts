/** Reveals the lines of the latest action one after another. The game has already moved on; this is only the telling. */
import { signal } from '@preact/signals';
import { type Counts, STUFFS } from '#components/data/effects.ts';
import type { LogLine } from '#src/views/log.ts';

const SECONDS_PER_LINE = 0.36;
const LONGEST_TELLING_SECONDS = 2.4;

export class Playback {
  /** The end of the log that is not yet told. */
  readonly untold = signal<readonly LogLine[]>([]);
  /** The brew effects of the potion just bottled. The pot's own log is empty by then. */
  readonly bottling = signal<readonly LogLine[]>([]);
  private told = 0;
  private secondsToNext = 0;
  private secondsPerLine = SECONDS_PER_LINE;

  /** A new action cuts short the telling of the last. */
  start(lines: readonly LogLine[], delaySeconds: number, isBottling = false): void {
    this.untold.value = lines;
    this.bottling.value = isBottling ? lines : [];
    this.told = 0;
    this.secondsToNext = delaySeconds;
    this.secondsPerLine = Math.min(SECONDS_PER_LINE, LONGEST_TELLING_SECONDS / lines.length);
  }

  /** The lines reached in this time, each with its place in the chain. */
  advance(seconds: number): { line: LogLine; position: number }[] {
    const reached = [];
    this.secondsToNext -= seconds;
    while (this.untold.value.length > 0 && this.secondsToNext <= 0) {
      const [line, ...rest] = this.untold.value;
      reached.push({ line, position: this.told++ });
      this.untold.value = rest;
      this.secondsToNext += this.secondsPerLine;
    }
    return reached;
  }

  /** The counts as far as they have been told. */
  toldCounts(final: Counts): Counts {
    if (this.bottling.value.length > 0) return final;
    const counts = { ...final };
    for (const { change, times } of this.untold.value) {
      for (const stuff of STUFFS) counts[stuff] -= (change[stuff] ?? 0) * times;
    }
    return counts;
  }
}
