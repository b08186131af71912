/** Keeps one slot up to date with one running game, and says truthfully how that is going. */
import { StorageDenied } from './database.ts';
import { messageOf } from './errors.ts';
import { leavePartingSave, removePartingSave } from './parting-saves.ts';
import { type Save, type SaveStorage, type Slot, SLOTS, type WriteTerms } from './storage.ts';

export type StorageTrouble = { readonly state: 'no storage' } | { readonly state: 'failed'; readonly cause: string };
export type SaveStatus = StorageTrouble | { readonly state: 'saved' | 'saving' | 'other tab' | 'no slot' };

export const troubleFrom = (error: unknown): StorageTrouble =>
  error instanceof StorageDenied
    ? { state: 'no storage' }
    : { state: 'failed', cause: messageOf(error).replace(/\.$/, '') };

/** `idle` is a save with no decision since the last one: it never outranks another tab's progress. */
export type Occasion = 'decision' | 'morning' | 'idle';

const STAMP_WORDS = 2;
export const newStamp = (): string => crypto.getRandomValues(new Uint32Array(STAMP_WORDS)).join('-');

/** Where a game stands with the storage. It is plain data, so it can be carried over a reload. */
export interface Standing {
  /** null until the game has been given one. */
  readonly slot: Slot | null;
  /** The stamp last read from the slot or written to it, and then those of the writes begun since. */
  readonly over: readonly (string | null)[];
  readonly stamp: string;
}

export const storedAs = (slot: Slot, stamp: string): Standing => ({ slot, over: [stamp], stamp });
export const neverStored = (): Standing => ({ slot: null, over: [null], stamp: newStamp() });

interface Queued {
  readonly save: Save;
  readonly isMorning: boolean;
}

export class Autosaver {
  standing: Standing;
  /** Of the game that it saves. */
  seed: string | undefined;
  private readonly noteOwner = newStamp();
  private outcome: SaveStatus = { state: 'saved' };
  private queue: Queued[] = [];
  private writing: Promise<void> | null = null;

  constructor(
    private readonly storage: SaveStorage,
    standing: Standing,
    private readonly report: (status: SaveStatus) => void,
  ) {
    this.standing = standing;
  }

  get slot(): Slot | null {
    return this.standing.slot;
  }

  save(text: string, occasion: Occasion): void {
    if (occasion !== 'idle') this.standing = { ...this.standing, stamp: newStamp() };
    // A newer save stands in for any that still wait, except the one that a morning's backup needs.
    const [inFlight, ...waiting] = this.queue;
    const kept = inFlight ? [inFlight, ...waiting.filter((queued) => queued.isMorning)] : [];
    this.queue = [...kept, { save: this.stamped(text), isMorning: occasion === 'morning' }];
    // A warning stays up until a write has really landed.
    if (this.outcome.state === 'saved') this.report({ state: 'saving' });
    this.writing ??= this.drain();
  }

  saveOnParting(text: string, occasion: Occasion): void {
    this.save(text, occasion);
    // No start could ever take the note in, and such notes would pile up.
    if (this.outcome.state === 'no storage') return;
    const save = this.stamped(text);
    const terms = this.termsFor(save);
    const over = [...terms.over, ...this.queue.map((queued) => queued.save.stamp)];
    leavePartingSave(this.noteOwner, this.slots, save, { ...terms, over });
  }

  /** Resolves once nothing is being written. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private get slots(): readonly Slot[] {
    return this.slot === null ? SLOTS : [this.slot];
  }

  private stamped(text: string): Save {
    return { text, savedAt: Date.now(), stamp: this.standing.stamp, seed: this.seed };
  }

  private termsFor({ stamp }: Save): WriteTerms {
    const { over } = this.standing;
    return { over, hasNewPlay: stamp !== over[0] };
  }

  private async drain(): Promise<void> {
    while (this.queue.length > 0) {
      this.outcome = await this.write(this.queue[0]);
      this.queue.shift();
      // Trouble is told at once: the next write may take as long to fail, and in busy play there is always a next.
      if (this.outcome.state !== 'saved' || this.queue.length === 0) this.report(this.outcome);
    }
    this.writing = null;
    if (this.outcome.state !== 'failed') removePartingSave(this.noteOwner);
  }

  private async write({ save, isMorning }: Queued): Promise<SaveStatus> {
    const terms = { ...this.termsFor(save), isMorning };
    // A write that seems to fail, by running out of time, may land all the same.
    this.standing = { ...this.standing, over: [...new Set([...terms.over, save.stamp])] };
    try {
      const slot = await this.storage.write(this.slots, save, terms);
      if (slot === null) return { state: this.slot === null ? 'no slot' : 'other tab' };
      this.standing = { ...this.standing, slot, over: [save.stamp] };
      return { state: 'saved' };
    } catch (error) {
      return troubleFrom(error);
    }
  }
}
