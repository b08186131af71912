/** The files that carry a player to another browser: one game, or all of them, and in both the progress outside any shop. */
import * as z from 'zod/mini';
import { checkShape } from './check-shape.ts';
import { kindOfFile, unwrap, wrap } from './envelope.ts';
import { SaveError } from './errors.ts';
import { type Progress, progressIn } from './progress.ts';
import { ALL_SLOTS } from './storage.ts';

const gamesSchema = z.array(z.object({ slot: z.literal(ALL_SLOTS), text: z.string() }));
export type Games = z.infer<typeof gamesSchema>;

/** A damaged save goes out just as it is, for mending. */
export function withProgress(save: string, progress: Progress): string {
  try {
    const { version, body } = unwrap(save, 'save');
    return wrap('save', { ...body, progress: progressIn(progress) }, version);
  } catch (error) {
    if (error instanceof SaveError) return save;
    throw error;
  }
}

export const writeEverything = (games: Games, progress: Progress): string =>
  wrap('everything', { games, progress: progressIn(progress) });

/** `games` is null if the file is itself one save. Throws a SaveError. */
export function readExport(bytes: Uint8Array | string): { progress: Progress; games: Games | null } {
  const isEverything = kindOfFile(bytes) === 'everything';
  const { body } = unwrap(bytes, isEverything ? 'everything' : 'save');
  return {
    progress: progressIn(body.progress),
    games: isEverything ? checkShape(z.object({ games: gamesSchema }), body).games : null,
  };
}
