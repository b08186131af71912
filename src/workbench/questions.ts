/** Asks before one of the panel's buttons destroys something that is stored. */
import type { Bench } from './bench.ts';
import { storedPresets } from './presets.ts';
import type { Tuner } from './tuner.ts';

export function askFirst({ ui }: Bench, title: string, loss: string, yes: string, onYes: () => void): void {
  ui.ask({ title, lines: [loss], yes, onYes });
}

/** For what resets every value. Values that a preset holds can be had back, so those go unasked. */
export function askIfValuesAreLost(bench: Bench, tuner: Tuner, yes: string, onYes: () => void): void {
  const changes = Object.entries(tuner.changes());
  const isHeld = storedPresets().some(({ values }) => {
    const held = new Map(Object.entries(values));
    return changes.every(([key, value]) => held.get(key) === value);
  });
  if (changes.length === 0 || isHeld) onYes();
  else askFirst(bench, 'Lose the changed values?', 'No preset holds the values that you have changed.', yes, onYes);
}
