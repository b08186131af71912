/** A file that cannot be loaded. Its message names the cause, in words for a player. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
