/** Slots and their backups in IndexedDB. Each write is one transaction, so it lands whole or not at all. */
import type { DBSchema } from 'idb';
import { Database, type Transaction } from './database.ts';

export const SLOTS = [1, 2, 3] as const;
/** A market week is kept apart, and never takes a campaign's place. */
export const MARKET_SLOT = 4;
export const ALL_SLOTS = [...SLOTS, MARKET_SLOT] as const;
export type Slot = (typeof ALL_SLOTS)[number];

export interface Save {
  readonly text: string;
  /** Milliseconds since 1970, for show only: clocks get changed. */
  readonly savedAt: number;
  /** Changes with every decision. A tab may only write over a stamp that it knows. */
  readonly stamp: string;
  /** Tells one shop from another. */
  readonly seed?: string;
}

export interface StoredSave extends Save {
  /** Rises with each write to any slot. 0 in a save from before it was counted. */
  readonly order: number;
}

/** The routine backups roll. Any other may be the only copy of a game, so only the player deletes it. */
const ROLLING = { recent: 3, morning: 7 };
export type BackupKind = keyof typeof ROLLING | 'replaced' | 'unsaved' | 'damaged';
export const isRolling = (kind: BackupKind): boolean => kind in ROLLING;

interface BackupRecord extends Save {
  readonly slot: Slot;
  readonly kind: BackupKind;
}

export interface Backup extends BackupRecord {
  /** Rises with each backup made. */
  readonly id: number;
}

interface Schema extends DBSchema {
  slots: { key: Slot; value: StoredSave };
  backups: { key: number; value: BackupRecord; indexes: { bySlotAndKind: [Slot, BackupKind] } };
}

type Writing = Transaction<Schema, 'readwrite'>;

export interface WriteTerms {
  /** The stamps that this save follows from. Any other in the slot is another tab's progress. */
  readonly over: readonly (string | null)[];
  /** Whether it holds decisions that are stored nowhere else. */
  readonly hasNewPlay: boolean;
  readonly isMorning?: boolean;
  /** A write that a closed tab left undone does not make its slot the latest played. */
  readonly isOverdue?: boolean;
}

/** The stamp of something in a slot that the game did not put there. */
const NO_STAMP = '';

/** Whatever sits in a slot, as a record: other software, or a disk fault, may have put anything there. */
function asStoredSave(value: unknown): StoredSave | undefined {
  if (value === undefined) return undefined;
  const { text, savedAt, stamp, order, seed } = Object(value) as Partial<StoredSave>;
  return {
    text: typeof text === 'string' ? text : JSON.stringify(value),
    savedAt: typeof savedAt === 'number' ? savedAt : 0,
    stamp: typeof stamp === 'string' ? stamp : NO_STAMP,
    order: typeof order === 'number' ? order : 0,
    seed,
  };
}

async function savesIn(transaction: Writing | Transaction<Schema, 'readonly'>) {
  const saves = await Promise.all(ALL_SLOTS.map((slot) => transaction.objectStore('slots').get(slot)));
  return new Map(ALL_SLOTS.map((slot, index) => [slot, asStoredSave(saves[index])]));
}

const nextOrder = (saves: ReadonlyMap<Slot, StoredSave | undefined>): number =>
  Math.max(...[...saves.values()].map((save) => save?.order ?? 0)) + 1;

/** Oldest first. */
async function backupsIn(transaction: Writing | Transaction<Schema, 'readonly'>, slot: Slot, kind?: BackupKind) {
  const index = transaction.objectStore('backups').index('bySlotAndKind');
  // An array sorts after every string.
  const range = kind ? IDBKeyRange.only([slot, kind]) : IDBKeyRange.bound([slot], [slot, []]);
  const [ids, records] = await Promise.all([index.getAllKeys(range), index.getAll(range)]);
  return records.map((record, at): Backup => ({ ...record, id: ids[at] })).sort((one, other) => one.id - other.id);
}

/** A save with no new decision takes the place of the one before it, so waiting pushes nothing out. */
async function keepRolling(writing: Writing, slot: Slot, kind: keyof typeof ROLLING, save: Save): Promise<void> {
  const backups = writing.objectStore('backups');
  const earlier = await backupsIn(writing, slot, kind);
  const staying = earlier.filter(({ stamp }) => stamp !== save.stamp).slice(1 - ROLLING[kind]);
  for (const backup of earlier) if (!staying.includes(backup)) await backups.delete(backup.id);
  await backups.add({ ...save, slot, kind });
}

/** Once only, so that going to and fro between backups does not lengthen their list. */
async function keepForGood(writing: Writing, slot: Slot, kind: BackupKind, save: Save): Promise<void> {
  const isSame = (backup: Backup) =>
    kind === 'damaged' ? backup.text === save.text : backup.kind !== 'damaged' && backup.stamp === save.stamp;
  const lasting = (await backupsIn(writing, slot)).filter((backup) => !isRolling(backup.kind));
  if (!lasting.some(isSame)) await writing.objectStore('backups').add({ ...save, slot, kind });
}

/** A tab that cannot have the slot keeps one backup up to date instead. */
async function keepUnsaved(writing: Writing, slot: Slot, save: Save, over: WriteTerms['over']): Promise<void> {
  const backups = writing.objectStore('backups');
  for (const { id, stamp } of await backupsIn(writing, slot, 'unsaved')) {
    if (stamp === save.stamp || over.includes(stamp)) await backups.delete(id);
  }
  await backups.add({ ...save, slot, kind: 'unsaved' });
}

export class SaveStorage {
  private readonly database;

  constructor(name = 'emberwick') {
    this.database = new Database<Schema>(name, (fresh) => {
      fresh.createObjectStore('slots');
      fresh.createObjectStore('backups', { autoIncrement: true }).createIndex('bySlotAndKind', ['slot', 'kind']);
    });
  }

  readAll(): Promise<ReadonlyMap<Slot, StoredSave | undefined>> {
    return this.database.transact('readonly', savesIn);
  }

  async read(slot: Slot): Promise<StoredSave | undefined> {
    return (await this.readAll()).get(slot);
  }

  /** Newest first. */
  async backupsOf(slot: Slot): Promise<Backup[]> {
    return (await this.database.transact('readonly', (reading) => backupsIn(reading, slot))).reverse();
  }

  /**
   * Carries a game on in the first of these slots that holds no other progress, and resolves to it. A slot that has
   * been emptied is filled again. With no such slot it resolves to null, and play that is nowhere else becomes a backup of the first.
   */
  write(slots: readonly Slot[], save: Save, terms: WriteTerms): Promise<Slot | null> {
    return this.database.transact('readwrite', async (writing) => {
      const saves = await savesIn(writing);
      // Rubbish gives way to the game whose slot it has ruined, but not to a new one.
      const known = [null, save.stamp, ...terms.over, ...(slots.length === 1 ? [NO_STAMP] : [])];
      const slot = slots.find((candidate) => known.includes(saves.get(candidate)?.stamp ?? null));
      if (slot === undefined) {
        const seeds = [save.seed, saves.get(slots[0])?.seed];
        const isOtherShop = !seeds.includes(undefined) && seeds[0] !== seeds[1];
        if (terms.hasNewPlay || isOtherShop) await keepUnsaved(writing, slots[0], save, terms.over);
        return null;
      }

      const old = saves.get(slot);
      if (old?.stamp === NO_STAMP) await keepForGood(writing, slot, 'damaged', old);
      else if (old) await keepRolling(writing, slot, 'recent', old);
      if (terms.isMorning) await keepRolling(writing, slot, 'morning', save);
      const order = old && terms.isOverdue ? old.order : nextOrder(saves);
      await writing.objectStore('slots').put({ ...save, order }, slot);
      return slot;
    });
  }

  /** Puts another game in the slot, or with null empties it. What it held becomes a backup. */
  replace(slot: Slot, save: Save | null, keepOldAs: 'replaced' | 'damaged'): Promise<void> {
    return this.database.transact('readwrite', async (writing) => {
      const saves = await savesIn(writing);
      const old = saves.get(slot);
      if (old) await keepForGood(writing, slot, keepOldAs, old);
      const slots = writing.objectStore('slots');
      await (save ? slots.put({ ...save, order: nextOrder(saves) }, slot) : slots.delete(slot));
    });
  }

  addBackup(slot: Slot, save: Save): Promise<void> {
    return this.database.transact('readwrite', (writing) => keepForGood(writing, slot, 'replaced', save));
  }

  deleteBackup({ id }: Backup): Promise<void> {
    return this.database.transact('readwrite', (writing) => writing.objectStore('backups').delete(id));
  }
}
