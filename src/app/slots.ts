/** The save slots as the menus see them, and the care that is taken before one is written over. */
import { signal } from '@preact/signals';
import {
  Autosaver,
  newStamp,
  type SaveStatus,
  type Standing,
  type StorageTrouble,
  troubleFrom,
} from '#src/save/autosaver.ts';
import type { Games } from '#src/save/exports.ts';
import {
  campaignsAmong,
  type InspectedBackup,
  listBackups,
  listSlots,
  type ReadSave,
  type SlotListing,
} from '#src/save/library.ts';
import { adoptPartingSaves } from '#src/save/parting-saves.ts';
import type { Save, SaveStorage, Slot } from '#src/save/storage.ts';
import { MARKET_SLOT } from '#src/save/storage.ts';

/** Resolves to the trouble, if the storage cannot be read. */
export function openSlots(storage: SaveStorage): Promise<StorageTrouble | null> {
  // Saves that can be read are still listed while nothing can be written. The notes wait for the next try.
  const adopting = adoptPartingSaves(storage).catch(() => null);
  return Promise.all([storage.readAll(), adopting]).then(() => null, troubleFrom);
}

export class Slots {
  /** None while they cannot be read, which is not to say that they are empty. */
  readonly listings = signal<readonly SlotListing[]>([]);
  readonly readingTrouble = signal<StorageTrouble | null>(null);
  /** Of the latest autosaver that was handed out. */
  readonly status = signal<SaveStatus>({ state: 'saved' });
  private latest: Autosaver | null = null;

  constructor(
    private readonly storage: SaveStorage,
    private readonly read: ReadSave,
  ) {}

  async refresh(): Promise<void> {
    await this.latest?.settled();
    const trouble = await openSlots(this.storage);
    const found = trouble ?? (await listSlots(this.storage, this.read).catch(troubleFrom));
    this.listings.value = Array.isArray(found) ? found : [];
    this.readingTrouble.value = Array.isArray(found) ? null : found;
  }

  /** As of the last refresh. */
  saveIn(slot: Slot): SlotListing['save'] | undefined {
    return this.listings.value.find((listing) => listing.slot === slot)?.save;
  }

  get areAllFull(): boolean {
    return this.readingTrouble.value === null && campaignsAmong(this.listings.value).every(({ save }) => save);
  }

  backupsOf(slot: Slot): Promise<InspectedBackup[]> {
    return listBackups(this.storage, slot, this.read);
  }

  /** With null the slot is emptied. What it held becomes a backup. */
  async replace(slot: Slot, save: Save | null): Promise<void> {
    await this.refresh();
    await this.storage.replace(slot, save, this.saveIn(slot)?.damage ? 'damaged' : 'replaced');
  }

  /** Each goes to its own slot or another free one, and else among its slot's backups. Resolves to how many did that. */
  async takeIn(games: Games): Promise<number> {
    let amongBackups = 0;
    for (const { slot, text } of games) {
      await this.refresh();
      const listings = this.listings.value;
      if (listings.some(({ save }) => save?.text === text)) continue;
      const others = slot === MARKET_SLOT ? [] : campaignsAmong(listings).map((listing) => listing.slot);
      const free = [slot, ...others].find((candidate) => !this.saveIn(candidate));
      if (free === undefined) amongBackups++;
      await (free === undefined
        ? this.keepBackup(slot, text)
        : this.replace(free, { text, savedAt: Date.now(), stamp: newStamp() }));
    }
    await this.refresh();
    return amongBackups;
  }

  /** Under a stamp of its own, since the game goes on under the old one with less in it. */
  keepBackup(slot: Slot, text: string): Promise<void> {
    return this.storage.addBackup(slot, { text, savedAt: Date.now(), stamp: newStamp() });
  }

  autosaverFor(standing: Standing): Autosaver {
    this.status.value = this.readingTrouble.value ?? { state: 'saved' };
    const autosaver: Autosaver = new Autosaver(this.storage, standing, (status) => {
      if (this.latest === autosaver) this.status.value = status;
    });
    this.latest = autosaver;
    return autosaver;
  }

  stopSaving(): void {
    this.latest = null;
    this.status.value = { state: 'saved' };
  }
}
