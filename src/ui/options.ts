/** The player's options. They belong to the browser, not to a save. */
import { effect, type Signal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { MODES } from '#components/data/commands.ts';
import { QUALITIES } from '#components/data/stage.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';

const NOTE_KEY = 'options';
const volume = (usual: number) => z.catch(z.number().check(z.gte(0), z.lte(1)), usual);

export const ANIMATION_SPEEDS = [0.5, 1, 2, 4] as const;
export const TEXT_SIZES = [1, 1.15, 1.3] as const;

/** A value that is missing or makes no sense falls back on its own, and spoils no other. */
const optionsSchema = z.object({
  mode: z.catch(z.enum(MODES), 'relaxed'),
  animationSpeed: z.catch(z.literal(ANIMATION_SPEEDS), 1),
  quality: z.catch(z.enum(['auto', ...QUALITIES]), 'auto'),
  textSize: z.catch(z.literal(TEXT_SIZES), 1),
  motion: z.catch(z.enum(['system', 'full', 'reduced']), 'system'),
  masterVolume: volume(0.8),
  musicVolume: volume(0.6),
  effectsVolume: volume(1),
  voiceVolume: volume(0.8),
  ambienceVolume: volume(0.6),
  showTips: z.catch(z.boolean(), true),
  seenTips: z.catch(z.array(z.string()), []),
});

export type Options = z.infer<typeof optionsSchema>;

export const parseOptions = (stored: unknown): Options => optionsSchema.parse({ ...Object(stored) });

export function rememberedOptions(): Signal<Options> {
  const options = signal(parseOptions(readNote(NOTE_KEY)));
  effect(() => writeNote(NOTE_KEY, options.value));
  return options;
}

export function isMotionReduced({ motion }: Options): boolean {
  return motion === 'system' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}
