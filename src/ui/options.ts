/** The player's options. They belong to the browser, not to a save. */
import { effect, signal, type Signal } from '@preact/signals';
import { MODES } from '#components/core/limits.ts';
import { QUALITIES } from '#components/core/stage.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import { PROGRESS_FIELDS } from '#src/save/progress.ts';
import { bindingsFrom } from './controls.ts';
import * as z from 'zod/mini';

const NOTE_KEY = 'options';
const volume = (usual: number) => z.catch(z.number().check(z.gte(0), z.lte(1)), usual);

export const ANIMATION_SPEEDS = [0.5, 1, 2, 4] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;
export const TEXT_SIZES = [1, 1.15, 1.3, 1.6, 2] as const;

/** A value that is missing or makes no sense falls back on its own, and spoils no other. */
const optionsSchema = z.object({
  mode: z.catch(z.enum(MODES), 'relaxed'),
  playsHearth: z.catch(z.boolean(), true),
  animationSpeed: z.catch(z.literal(ANIMATION_SPEEDS), 1),
  quality: z.catch(z.enum(['auto', ...QUALITIES]), 'auto'),
  textSize: z.catch(z.literal(TEXT_SIZES), 1),
  motion: z.catch(z.enum(MOTIONS), 'system'),
  cameraFollows: z.catch(z.boolean(), true),
  keys: z.pipe(z.optional(z.unknown()), z.transform(bindingsFrom)),
  /** By position. The cellar mends what makes no sense in them. */
  cellarKeys: z.catch(z.record(z.string(), z.string()), {}),
  isCellarGentle: z.catch(z.boolean(), false),
  masterVolume: volume(0.8),
  musicVolume: volume(0.6),
  effectsVolume: volume(1),
  voiceVolume: volume(0.8),
  ambienceVolume: volume(0.6),
  keepsStatistics: z.catch(z.boolean(), true),
  hasFullHints: z.catch(z.boolean(), false),
  showTips: z.catch(z.boolean(), true),
  ...PROGRESS_FIELDS,
  /** The keys of the latest figures on which a hint was shown, in any save or outside one. */
  hintedFigures: z.catch(z.array(z.string()), []),
  seenTips: z.catch(z.array(z.string()), []),
  /** The day of the game on which the latest tip was read. */
  lastTipDay: z.catch(z.int(), 0),
});

export type Options = z.infer<typeof optionsSchema>;

export const parseOptions = (stored: unknown): Options => optionsSchema.parse({ ...Object(stored) });

export function rememberedOptions(): Signal<Options> {
  const options = signal(parseOptions(readNote(NOTE_KEY)));
  effect(() => writeNote(NOTE_KEY, options.value));
  // Else another tab would go on with the old ones, and write them back.
  addEventListener('storage', ({ key }) => {
    if (key?.endsWith(NOTE_KEY)) options.value = parseOptions(readNote(NOTE_KEY));
  });
  return options;
}

const systemWantsStillness = signal(false);

/** The system's setting may change while the game runs. */
export function followSystemMotion(): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const follow = () => (systemWantsStillness.value = query.matches);
  query.addEventListener('change', follow);
  follow();
}

export function isMotionReduced({ motion }: Options): boolean {
  return motion === 'system' ? systemWantsStillness.value : motion === 'reduced';
}
