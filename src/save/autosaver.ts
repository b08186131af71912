/** Keeps one slot up to date with one running game, and says truthfully how that is going. */
import * as z from 'zod/mini';
import { messageOf } from './errors.ts';
import { readNote, writeNote } from './local-notes.ts';
import { type SaveStorage, SLOTS, type Slot, type StoredSave } from './storage.ts';

export type SaveStatus =
  | { readonly state: 'saved' | 'saving' | 'no storage' | 'other tab' }
  | { readonly state: 'failed'; readonly cause: string };

/** `idle` is a save with no decision since the last one: it never outranks another tab's progress. */
export type Occasion = 'decision' | 'morning' | 'idle';

const STAMP_WORDS = 2;
export const newStamp = (): string => crypto.getRandomValues(new Uint32Array(STAMP_WORDS)).join('-');

const partingKey = (slot: Slot) => `parting-save-${slot}`;
const partingSchema = z.object({
  save: z.object({ text: z.string(), savedAt: z.number(), stamp: z.string() }),
  over: z.array(z.nullable(z.string())),
});

interface Queued {
  readonly save: StoredSave;
  readonly isMorning: boolean;
}

export class Autosaver {
  readonly slot: Slot;
  private readonly storage: SaveStorage | null;
  private readonly report: (status: SaveStatus) => void;
  /** The stamp that this tab last read from the slot or wrote to it. */
  private storedStamp: string | null;
  private latestStamp: string;
  private isInTrouble = false;
  private queue: Queued[] = [];
  private writing: Promise<void> | null = null;

  constructor(storage: SaveStorage | null, slot: Slot, stamp: string | null, report: (status: SaveStatus) => void) {
    this.storage = storage;
    this.slot = slot;
    this.storedStamp = stamp;
    this.latestStamp = stamp ?? newStamp();
    this.report = report;
  }

  /** True when this tab has made decisions that the slot does not hold. */
  get hasUnsavedDecisions(): boolean {
    return this.latestStamp !== this.storedStamp;
  }

  save(text: string, occasion: Occasion): void {
    if (!this.storage) {
      this.report({ state: 'no storage' });
      return;
    }
    if (occasion !== 'idle') this.latestStamp = newStamp();
    // A newer save stands in for any that still wait, except the one that a morning's backup needs.
    const [inFlight, ...waiting] = this.queue;
    const save = { text, savedAt: Date.now(), stamp: this.latestStamp };
    const kept = inFlight ? [inFlight, ...waiting.filter((queued) => queued.isMorning)] : [];
    this.queue = [...kept, { save, isMorning: occasion === 'morning' }];
    // A warning stays up until a write has really landed.
    if (!this.isInTrouble) this.report({ state: 'saving' });
    this.writing ??= this.drain(this.storage);
  }

  /** A closing tab may not live to see its write land, but a note in localStorage is written at once. */
  saveOnParting(text: string): void {
    const over = [this.storedStamp, ...this.queue.map((queued) => queued.save.stamp)];
    writeNote(partingKey(this.slot), { save: { text, savedAt: Date.now(), stamp: this.latestStamp }, over });
    this.save(text, 'idle');
  }

  /** Resolves once nothing is being written. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private async drain(storage: SaveStorage): Promise<void> {
    let status: SaveStatus = { state: 'saved' };
    while (this.queue.length > 0) {
      status = await this.write(storage, this.queue[0]);
      this.queue.shift();
    }
    this.writing = null;
    this.isInTrouble = status.state !== 'saved';
    if (status.state === 'saved') writeNote(partingKey(this.slot), null);
    this.report(status);
  }

  private async write(storage: SaveStorage, { save, isMorning }: Queued): Promise<SaveStatus> {
    try {
      const landed = await storage.write(this.slot, save, { over: this.storedStamp, keepOldAs: 'recent', isMorning });
      if (!landed) return { state: 'other tab' };
      this.storedStamp = save.stamp;
      return { state: 'saved' };
    } catch (error) {
      return { state: 'failed', cause: messageOf(error) };
    }
  }
}

/** Finishes the writes that closed tabs left undone, unless the slot has moved on since. */
export async function adoptPartingSaves(storage: SaveStorage): Promise<void> {
  for (const slot of SLOTS) {
    const note = partingSchema.safeParse(readNote(partingKey(slot))).data;
    if (!note) continue;
    const stored = await storage.read(slot);
    const over = stored?.stamp ?? null;
    if (note.over.includes(over) && note.save.savedAt > (stored?.savedAt ?? 0)) {
      await storage.write(slot, note.save, { over, keepOldAs: 'recent' });
    }
    writeNote(partingKey(slot), null);
  }
}
