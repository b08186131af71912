/** What is printed on the player's keys. Only Chromium will say, so it is also learned from each press, and kept. */
import { signal } from '@preact/signals';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import * as z from 'zod/mini';

/** By the key's position, such as KeyW. */
export type KeyCaps = Readonly<Partial<Record<string, string>>>;
export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const NOTE_KEY = 'keyCaps';
const capsSchema = z.catch(z.record(z.string(), z.string()), {});

export const keyCaps = signal<KeyCaps>({});

/** Keyboards for other scripts have the usual Latin letters printed on them too. */
export const isOtherScript = (key: string): boolean => /(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);

export function capsAfter(caps: KeyCaps, { key, code, shiftKey, altKey }: KeyPress): KeyCaps {
  if (shiftKey || altKey || !/^\S$/u.test(key) || /^(Digit|Numpad)/.test(code)) return caps;
  if (isOtherScript(key)) return Object.keys(caps).length > 0 ? {} : caps;
  return caps[code] === key.toLowerCase() ? caps : { ...caps, [code]: key.toLowerCase() };
}

/** Whether the Latin letters are known to lie otherwise than on QWERTY. */
export const isRearranged = (caps: KeyCaps): boolean =>
  Object.entries(caps).some(([code, cap = '']) => /^[a-z]$/.test(cap) && code !== `Key${cap.toUpperCase()}`);

export function learnKeyCaps(): void {
  keyCaps.value = capsSchema.parse(readNote(NOTE_KEY));
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => (keyCaps.value = Object.fromEntries([...layout].filter(([, cap]) => !isOtherScript(cap)))),
    () => null,
  );
  addEventListener('keydown', (press) => (keyCaps.value = capsAfter(keyCaps.value, press)), { capture: true });
  keyCaps.subscribe((caps) => writeNote(NOTE_KEY, caps));
}
