/** Reads and sets the running game's tunables, one or all at once. */
import { writeDefaults } from '#src/app/content/dev-server.ts';
import { tuned } from '#systems/core/index.ts';
import { TUNING, TUNING_KEYS, type TuningKey } from '#systems/tuning.ts';
import type { Bench } from './bench.ts';
import type { TunedValues } from './presets.ts';

export class Tuner {
  private readonly bench: Bench;

  constructor(bench: Bench) {
    this.bench = bench;
  }

  current(key: TuningKey): number {
    return tuned(this.bench.world(), TUNING[key]);
  }

  defaultOf(key: TuningKey): number {
    return TUNING[key].value;
  }

  isChanged(key: TuningKey): boolean {
    return this.current(key) !== this.defaultOf(key);
  }

  changes(): TunedValues {
    return Object.fromEntries(TUNING_KEYS.filter((key) => this.isChanged(key)).map((key) => [key, this.current(key)]));
  }

  tune(key: TuningKey, value: number): boolean {
    // A dragged slider outruns the one command a tick, so only its latest value is kept waiting.
    const { commands } = this.bench.world();
    const last = commands.at(-1);
    if (last?.type === 'tune' && last.key === key) commands.pop();
    return this.bench.send({ type: 'tune', key, value });
  }

  /** Sets these, and puts all others back to their defaults. */
  tuneAll(values: TunedValues, done: string): void {
    const wanted = (key: TuningKey) => values[key] ?? this.defaultOf(key);
    const differing = TUNING_KEYS.filter((key) => wanted(key) !== this.current(key));
    if (differing.every((key) => this.tune(key, wanted(key)))) this.bench.say(done);
  }

  /** Makes the changed values the table's defaults. Returns how many there were. */
  async writeBack(): Promise<number> {
    const changes = this.changes();
    await writeDefaults(changes);
    // The page is not reloaded, so its own copy of the table must follow, or the next game would undo the change.
    for (const key of TUNING_KEYS) Object.assign(TUNING[key], { value: changes[key] ?? TUNING[key].value });
    return Object.keys(changes).length;
  }
}
