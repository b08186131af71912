/** A closing tab does not live to see a write land, but a note in localStorage is written at once. */
import * as z from 'zod/mini';
import { noteKeys, readNote, writeNote } from './local-notes.ts';
import { ALL_SLOTS, type Save, type SaveStorage, type Slot, SLOTS, type WriteTerms } from './storage.ts';

const PREFIX = 'parting-save-';
const noteSchema = z.object({
  save: z.object({ text: z.string(), savedAt: z.number(), stamp: z.string(), seed: z.optional(z.string()) }),
  over: z.array(z.nullable(z.string())),
  hasNewPlay: z.optional(z.boolean()),
  slots: z.optional(z.array(z.literal(ALL_SLOTS))),
});

/** Each running game has a note of its own, so that one tab never removes another's. */
export function leavePartingSave(owner: string, slots: readonly Slot[], save: Save, terms: WriteTerms): void {
  writeNote(PREFIX + owner, { save, slots, ...terms });
}

export function removePartingSave(owner: string): void {
  writeNote(PREFIX + owner, null);
}

/** Finishes the writes that tabs left undone. A note stays until its write has landed. */
export async function adoptPartingSaves(storage: SaveStorage): Promise<void> {
  for (const key of noteKeys().filter((candidate) => candidate.startsWith(PREFIX))) {
    const note = noteSchema.safeParse(readNote(key)).data;
    if (!note) continue;
    // An older note is named after its slot, and lists the last stamp that its tab had stored first.
    const { save, over, slots = SLOTS.filter((slot) => key === PREFIX + slot) } = note;
    const { hasNewPlay = save.stamp !== over[0] } = note;
    if (slots.length > 0) await storage.write(slots, save, { over, hasNewPlay, isOverdue: true });
    // Its tab may be alive, and have left a newer one meanwhile.
    if (noteSchema.safeParse(readNote(key)).data?.save.text === save.text) writeNote(key, null);
  }
}
