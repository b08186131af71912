/** Short animations, each started by name and read as progress from 0 to 1. */
import type { Frame } from '#components/core/stage.ts';
import { swell } from '#render/customers/acting/stance.ts';

/** Seconds, at normal animation speed. */
const DURATIONS = {
  daylight: 2,
  stir: 1.1,
  flare: 1.3,
  splash: 0.7,
  purr: 1.6,
  pour: 1.8,
  ring: 0.6,
  doorBell: 1.6,
  appear: 0.55,
  unpack: 1,
  triumph: 1.6,
  jubilee: 4.5,
  swing: 0.85,
  shrug: 0.4,
  wave: 1.4,
  agree: 0.9,
  applaud: 1.6,
  bow: 1.5,
  droop: 3,
  refuse: 1.2,
  dither: 2,
  stamp: 1.6,
  cheer: 1.5,
  give: 1.3,
  rapture: 1.8,
} as const;

type TimerName = keyof typeof DURATIONS;

export class Timers {
  private readonly running = new Map<string, { name: TimerName; progress: number }>();

  /** `owner` tells apart timers of the same name. */
  start(name: TimerName, owner = 0): void {
    this.running.set(`${name} ${owner}`, { name, progress: 0 });
  }

  stop(name: TimerName, owner = 0): void {
    this.running.delete(`${name} ${owner}`);
  }

  stopAll(): void {
    this.running.clear();
  }

  isRunning(name: TimerName, owner = 0): boolean {
    return this.progress(name, owner) < 1;
  }

  /** 1 when the timer has run out or never ran. */
  progress(name: TimerName, owner = 0): number {
    return this.running.get(`${name} ${owner}`)?.progress ?? 1;
  }

  /** Rises quickly from 0 to 1, holds, and falls back as the timer runs out. */
  swell(name: TimerName, owner = 0): number {
    return swell(this.progress(name, owner));
  }

  /** The swell, or under reduced motion simply 1 while the timer runs. */
  strength(name: TimerName, frame: Frame, owner = 0): number {
    return frame.reducedMotion ? Number(this.isRunning(name, owner)) : this.swell(name, owner);
  }

  /** Swings between -1 and 1 so many times, dying away. */
  wobble(name: TimerName, swings: number, owner = 0): number {
    const progress = this.progress(name, owner);
    return Math.sin(progress * swings * 2 * Math.PI) * (1 - progress);
  }

  advance(seconds: number): void {
    for (const [key, timer] of this.running) {
      timer.progress += seconds / DURATIONS[timer.name];
      if (timer.progress >= 1) this.running.delete(key);
    }
  }
}
