/** The save slots as the menus see them, and the care that is taken before one is written over. */
import { signal } from '@preact/signals';
import type { Content } from '#components/data/content.ts';
import { Autosaver, newStamp, type SaveStatus } from '#src/save/autosaver.ts';
import { type InspectedBackup, listBackups, listSlots, type SlotListing } from '#src/save/library.ts';
import type { SaveStorage, Slot } from '#src/save/storage.ts';

export class Slots {
  readonly listings = signal<readonly SlotListing[]>([]);
  /** Of the latest autosaver that was handed out. */
  readonly status = signal<SaveStatus>({ state: 'saved' });
  private latest: Autosaver | null = null;

  constructor(
    private readonly storage: SaveStorage | null,
    private readonly currentContent: () => Content,
  ) {}

  async refresh(): Promise<void> {
    await this.latest?.settled();
    const content = this.currentContent();
    this.listings.value = await listSlots(this.storage, content).catch(() => listSlots(null, content));
  }

  /** As of the last refresh. */
  saveIn(slot: Slot): SlotListing['save'] | undefined {
    return this.listings.value.find((listing) => listing.slot === slot)?.save;
  }

  firstFree(): Slot | undefined {
    return this.listings.value.find(({ save }) => !save)?.slot;
  }

  async isFilled(slot: Slot): Promise<boolean> {
    return Boolean(await this.storage?.read(slot));
  }

  backupsOf(slot: Slot): Promise<InspectedBackup[]> {
    return listBackups(this.storage, slot, this.currentContent());
  }

  /** What the slot held becomes a backup. */
  async clear(slot: Slot): Promise<void> {
    await this.refresh();
    await this.storage?.write(slot, null, { keepOldAs: this.saveIn(slot)?.damage ? 'damaged' : 'replaced' });
  }

  /** If this fails, so does saving, and the warning on screen says so. */
  async keepBackup(slot: Slot, text: string): Promise<void> {
    const backup = { text, savedAt: Date.now(), stamp: newStamp(), slot };
    await this.storage?.addBackup({ ...backup, kind: 'replaced' }).catch(() => null);
  }

  autosaverFor(slot: Slot, stamp: string | null): Autosaver {
    this.status.value = { state: this.storage ? 'saved' : 'no storage' };
    const autosaver: Autosaver = new Autosaver(this.storage, slot, stamp, (status) => {
      if (this.latest === autosaver) this.status.value = status;
    });
    this.latest = autosaver;
    askForPersistence();
    return autosaver;
  }

  stopSaving(): void {
    this.latest = null;
    this.status.value = { state: 'saved' };
  }
}

/** Without this a browser that is short of space may delete the saves. A refusal changes nothing. */
function askForPersistence(): void {
  Promise.resolve()
    .then(() => navigator.storage.persist())
    .catch(() => false);
}
