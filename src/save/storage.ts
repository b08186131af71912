/** Slots and their backups in IndexedDB. Each write is one transaction, so it lands whole or not at all. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

export const SLOTS = [1, 2, 3] as const;
export type Slot = (typeof SLOTS)[number];

export interface StoredSave {
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Changes with every decision. A tab may only write over the stamp that it last saw. */
  readonly stamp: string;
}

/** How many backups of each kind a slot keeps. Bytes that could not be read are never thrown away. */
const KEPT = { recent: 3, morning: 7, replaced: 3, damaged: Number.POSITIVE_INFINITY };
export type BackupKind = keyof typeof KEPT;

export interface Backup extends StoredSave {
  readonly slot: Slot;
  readonly kind: BackupKind;
}

interface Schema extends DBSchema {
  slots: { key: Slot; value: StoredSave };
  backups: { key: number; value: Backup; indexes: { bySlotAndKind: [Slot, BackupKind] } };
}

type Writing = IDBPTransaction<Schema, ['slots', 'backups'], 'readwrite'>;

export interface WriteTerms {
  /** The stamp that the slot must have; null if it must be empty; left out to write over anything. */
  readonly over?: string | null;
  /** As what the slot's present save is kept. */
  readonly keepOldAs: BackupKind;
  readonly isMorning?: boolean;
}

/** Whatever sits in a slot, as a record: other software, or a disk fault, may have put anything there. */
function asStoredSave(value: unknown): StoredSave | undefined {
  if (value === undefined) return undefined;
  const { text, savedAt, stamp } = Object(value) as Partial<StoredSave>;
  return {
    text: typeof text === 'string' ? text : JSON.stringify(value),
    savedAt: typeof savedAt === 'number' ? savedAt : 0,
    stamp: typeof stamp === 'string' ? stamp : '',
  };
}

async function keep(writing: Writing, backup: Backup): Promise<void> {
  const backups = writing.objectStore('backups');
  await backups.add(backup);
  const oldestFirst = await backups.index('bySlotAndKind').getAllKeys([backup.slot, backup.kind]);
  const surplus = Math.max(0, oldestFirst.length - KEPT[backup.kind]);
  for (const key of oldestFirst.slice(0, surplus)) await backups.delete(key);
}

export class SaveStorage {
  private readonly database: IDBPDatabase<Schema>;

  private constructor(database: IDBPDatabase<Schema>) {
    this.database = database;
  }

  /** null where the browser gives no storage; in some, merely touching `indexedDB` throws. */
  static async open(name = 'emberwick'): Promise<SaveStorage | null> {
    try {
      const database = await openDB<Schema>(name, 1, {
        upgrade(fresh) {
          fresh.createObjectStore('slots');
          fresh.createObjectStore('backups', { autoIncrement: true }).createIndex('bySlotAndKind', ['slot', 'kind']);
        },
      });
      return new SaveStorage(database);
    } catch {
      return null;
    }
  }

  async read(slot: Slot): Promise<StoredSave | undefined> {
    return asStoredSave(await this.database.get('slots', slot));
  }

  /** Newest first. */
  async backupsOf(slot: Slot): Promise<Backup[]> {
    const all = await this.database.getAll('backups');
    return all.filter((backup) => backup.slot === slot).reverse();
  }

  /** Resolves to false, having changed nothing, if another tab has written since. A null save empties the slot. */
  write(slot: Slot, save: StoredSave | null, terms: WriteTerms): Promise<boolean> {
    return this.transact(async (writing) => {
      const slots = writing.objectStore('slots');
      const old = asStoredSave(await slots.get(slot));
      if (terms.over !== undefined && (old?.stamp ?? null) !== terms.over) return false;

      if (old) await keep(writing, { ...old, slot, kind: terms.keepOldAs });
      if (save && terms.isMorning) await keep(writing, { ...save, slot, kind: 'morning' });
      await (save ? slots.put(save, slot) : slots.delete(slot));
      return true;
    });
  }

  addBackup(backup: Backup): Promise<void> {
    return this.transact((writing) => keep(writing, backup));
  }

  private async transact<Result>(work: (writing: Writing) => Promise<Result>): Promise<Result> {
    const writing = this.database.transaction(['slots', 'backups'], 'readwrite');
    const worked = work(writing).catch((error: unknown) => {
      // A request that throws before it starts would otherwise let the earlier ones commit.
      if (!writing.error) writing.abort();
      throw error;
    });
    const [outcome, commit] = await Promise.allSettled([worked, writing.done]);
    if (outcome.status === 'rejected') throw writing.error ?? outcome.reason;
    if (commit.status === 'rejected') throw commit.reason;
    return outcome.value;
  }
}
