/** Runs the current driver at the fixed step, and stops for good if a system throws. */
import { loadCellar } from '#cellar';
import type { GameEvent } from '#components/core/events.ts';
import { canTick } from '#schedule';
import type { Driver } from './drivers.ts';
import { FixedStep } from './fixed-step.ts';

export class GameLoop {
  /** The panel's controls. */
  readonly controls = { paused: false, speed: 1 };
  driver: Driver;
  private readonly clock = new FixedStep();
  private readonly onCrash: (error: unknown) => void;
  private readonly watchLoad: (loading: Promise<void>) => void;
  private hasCrashed = false;
  private stepsAsked = 0;
  private hasAskedForCellar = false;

  constructor(
    driver: Driver,
    onCrash: (error: unknown) => void,
    watchLoad = (loading: Promise<void>) => void loading.catch(onCrash),
  ) {
    this.driver = driver;
    this.watchLoad = watchLoad;
    this.onCrash = onCrash;
  }

  run(driver: Driver): void {
    this.driver = driver;
    this.hasCrashed = false;
    this.hasAskedForCellar = false;
  }

  /** Asks for one tick while paused. */
  step(): void {
    this.stepsAsked++;
  }

  get blend(): number {
    return this.clock.blend;
  }

  /** Runs a frame's ticks. While paused it runs only those that waiting commands need. */
  advance(seconds: number, isPaused: boolean): { events: GameEvent[]; ticks: number } {
    const { driver } = this;
    const asked = Math.max(this.stepsAsked, driver.world.commands.length);
    const ticks = isPaused || this.controls.paused ? asked : this.clock.ticksFor(seconds, this.controls.speed);
    this.stepsAsked = 0;

    const events: GameEvent[] = [];
    this.guard(() => {
      for (let tick = 0; tick < ticks && this.isReady(); tick++) {
        driver.tick();
        events.push(...driver.world.events);
      }
    });
    return { events, ticks };
  }

  /** A run, whether new, loaded or replayed, stands still until the cellar's systems are there. */
  private isReady(): boolean {
    if (canTick(this.driver.world)) return true;
    if (!this.hasAskedForCellar) this.watchLoad(loadCellar());
    this.hasAskedForCellar = true;
    return false;
  }

  private crash(error: unknown): void {
    this.hasCrashed = true;
    this.onCrash(error);
  }

  /** Does work that reads the world, unless the world is broken; if the work throws, it is. */
  guard(work: () => void): void {
    if (this.hasCrashed) return;
    try {
      work();
    } catch (error) {
      this.crash(error);
    }
  }
}
