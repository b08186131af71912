/** Reveals the lines of the latest action one after another. The game has already moved on; this is only the telling. */
import { signal } from '@preact/signals';
import { type Counts, STUFFS } from '#components/effects/language.ts';
import type { LogLine } from '#src/brewing/view/log.ts';
import type { StripStep } from '#src/brewing/view/strip.ts';

const SECONDS_PER_LINE = 0.36;
const LONGEST_TELLING_SECONDS = 3;
/** After the first few, each line of a chain takes this share of the last one's time, down to a share of the first's. */
const QUICKENING = { after: 3, share: 0.9, least: 0.4 };
/** A line's numbers fly for this long, and the counts change when they land. */
export const FLYING_SECONDS = 0.38;
/** A bottled potion's final counts stay on show for this long. */
const LINGERING_SECONDS = 0.5;

export interface Told {
  readonly line: LogLine;
  /** Its place in the chain, from 0. */
  readonly position: number;
  /** How many lines the chain has. */
  readonly length: number;
}

/** What waits for the last number to land. */
interface Finale {
  readonly play: () => void;
  /** Whether it still plays when the telling is cut short. */
  readonly isKept: boolean;
}

/** The second at which each line of a chain is told. */
function timetable(lines: number): number[] {
  const { after, share, least } = QUICKENING;
  const times = [0];
  for (let line = 0; line < lines; line++)
    times.push(times[line] + SECONDS_PER_LINE * Math.max(least, share ** Math.max(0, line - after)));
  const squeeze = Math.min(1, LONGEST_TELLING_SECONDS / times[lines]);
  return times.slice(0, lines).map((time) => time * squeeze);
}

/** The pot is empty as soon as it is bottled, so its last state is kept here while its brew effects are told. */
interface Bottled {
  readonly counts: Counts;
  readonly steps: readonly StripStep[];
}

export class Playback {
  /** The end of the log that is not yet told. */
  readonly untold = signal<readonly LogLine[]>([]);
  /** The lines reached in the latest step that reached any. */
  readonly latest = signal<readonly Told[]>([]);
  /** The brew effects of the potion just bottled. */
  readonly bottling = signal<readonly LogLine[]>([]);
  readonly bottled = signal<Bottled | null>(null);
  /** The hook whose charm's number is in the air. */
  readonly soundingHook = signal<number | null>(null);
  private readonly unlanded = signal<readonly LogLine[]>([]);
  private lines: readonly LogLine[] = [];
  private times: readonly number[] = [];
  private finale: Finale | null = null;
  /** Since the first line was, or will be, told. */
  private seconds = 0;

  /** A new action cuts short the telling of the last. */
  start(lines: readonly LogLine[], delaySeconds: number, bottled: Bottled | null = null): void {
    this.cutShort();
    this.lines = lines;
    this.times = timetable(lines.length);
    this.seconds = -delaySeconds;
    this.untold.value = lines;
    this.unlanded.value = lines;
    this.bottling.value = bottled ? lines : [];
    this.bottled.value = lines.length > 0 ? bottled : null;
  }

  endWith(finale: Finale): void {
    this.finale = finale;
  }

  /** For a new world. */
  forget(): void {
    this.finale = null;
    this.start([], 0);
  }

  /** Shows the end result at once. */
  skip(): void {
    this.cutShort();
    this.lines = [];
    this.times = [];
    this.untold.value = [];
    this.unlanded.value = [];
    this.bottled.value = null;
  }

  /** The lines reached in this time. */
  advance(seconds: number): readonly Told[] {
    this.seconds += seconds;
    const toldBefore = this.lines.length - this.untold.value.length;
    const told = this.reachedBy(this.seconds);
    const landed = this.reachedBy(this.seconds - FLYING_SECONDS);
    const isOver = this.reachedBy(this.seconds - FLYING_SECONDS - LINGERING_SECONDS) === this.lines.length;
    if (isOver) this.bottled.value = null;
    if (this.lines.length - landed !== this.unlanded.value.length) this.unlanded.value = this.lines.slice(landed);
    this.soundingHook.value = this.lines.slice(landed, told).findLast(({ hasRun }) => hasRun)?.hook ?? null;
    if (landed === this.lines.length) {
      this.finale?.play();
      this.finale = null;
    }
    if (told === toldBefore) return [];

    this.untold.value = this.lines.slice(told);
    this.latest.value = this.lines
      .slice(toldBefore, told)
      .map((line, index) => ({ line, position: toldBefore + index, length: this.lines.length }));
    return this.latest.value;
  }

  /** The counts as far as their numbers have landed. */
  toldCounts(final: Counts): Counts {
    const counts = { ...(this.bottled.value?.counts ?? final) };
    for (const { change, times } of this.unlanded.value) {
      for (const stuff of STUFFS) counts[stuff] -= (change[stuff] ?? 0) * times;
    }
    return counts;
  }

  private reachedBy(seconds: number): number {
    return this.times.findLastIndex((time) => time <= seconds) + 1;
  }

  private cutShort(): void {
    if (!this.finale?.isKept) this.finale = null;
  }
}
