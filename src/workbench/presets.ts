/** Named sets of tuned values: their file, and their list in the browser. */
import * as z from 'zod/mini';
import { Unreadable } from '#src/content/faults.ts';
import { messageOf } from '#src/save/errors.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import { closestWord, didYouMean, quoted } from '#systems/effects/rules/index.ts';
import { TUNING, TUNING_KEYS, type TuningKey } from '#systems/tuning.ts';
import { refuseTune } from '#systems/workbench/index.ts';

export type TunedValues = Partial<Record<TuningKey, number>>;

export interface Preset {
  readonly name: string;
  /** Whatever is not here has its default. */
  readonly values: TunedValues;
}

const FORMAT = 'emberwick-tuning';
export const PRESETS_NOTE = 'tuning-presets';
const INDENT = 2;
const fileSchema = z.object({
  format: z.literal(FORMAT),
  name: z.optional(z.string()),
  values: z.record(z.string(), z.unknown()),
});
const storedSchema = z.array(z.object({ name: z.string(), values: z.record(z.string(), z.number()) }));

export const writePreset = (preset: Preset): string =>
  `${JSON.stringify({ format: FORMAT, ...preset }, null, INDENT)}\n`;

function faultIn([name, value]: [string, unknown]): string | null {
  const key = TUNING_KEYS.find((known) => known === name);
  if (key === undefined) return `No tunable is called ${quoted(name)}.${didYouMean(closestWord(name, TUNING_KEYS))}`;
  if (typeof value === 'number' && refuseTune({ key, value }) === null) return null;
  const { min, max, step } = TUNING[key];
  const kind = Number.isInteger(step) ? 'a whole number' : 'a number';
  const found = typeof value === 'object' && value !== null ? 'a list or an object' : JSON.stringify(value);
  return `${key} must be ${kind} from ${min} to ${max}, but is ${found}.`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable(text.trim() === '' ? 'The file is empty.' : `The file is not JSON: ${messageOf(error)}`);
  }
}

/** All or nothing: it throws with every fault, a line each. */
export function readPreset(text: string): Preset {
  const file = fileSchema.safeParse(parseJson(text)).data;
  if (!file) throw new Unreadable(`This is not a tuning file, which has "format": "${FORMAT}" and "values".`);
  const faults = Object.entries(file.values).flatMap((entry) => faultIn(entry) ?? []);
  if (faults.length > 0) throw new Unreadable(faults.join('\n'));
  return { name: file.name?.trim() || 'Imported', values: file.values as TunedValues };
}

export const storedPresets = (): Preset[] => storedSchema.safeParse(readNote(PRESETS_NOTE)).data ?? [];

/** Returns false if the browser did not keep them. */
export function storePresets(presets: readonly Preset[]): boolean {
  writeNote(PRESETS_NOTE, presets);
  return JSON.stringify(readNote(PRESETS_NOTE)) === JSON.stringify(presets);
}
