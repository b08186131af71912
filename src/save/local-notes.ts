/** Small values in localStorage, which some browsers forbid even to touch. */

export function readNote(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`emberwick.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** null removes the note. Failure is silent: nothing here is a game's only copy. */
export function writeNote(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`emberwick.${key}`);
    else localStorage.setItem(`emberwick.${key}`, JSON.stringify(value));
  } catch {
    return;
  }
}
