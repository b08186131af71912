/** The slots as a player sees them: each save opened, or with the reason why it does not open. */
import type { Content } from '#components/core/content.ts';
import { messageOf } from './errors.ts';
import { readSave } from './save-manager.ts';
import { type Backup, isRolling, type Save, type SaveStorage, type Slot, type StoredSave } from './storage.ts';
import { summarise, type Summary } from './summary.ts';

export type Inspected = Save & ({ summary: Summary; damage: null } | { summary: null; damage: string });
export type InspectedBackup = Inspected & Backup;

export interface SlotListing {
  readonly slot: Slot;
  readonly save: (Inspected & StoredSave) | null;
}

function inspect<Stored extends Save>(save: Stored, content: Content): Stored & Inspected {
  try {
    return { ...save, summary: summarise(readSave(save.text, content).world), damage: null };
  } catch (error) {
    return { ...save, summary: null, damage: messageOf(error) };
  }
}

export async function listSlots(storage: SaveStorage, content: Content): Promise<SlotListing[]> {
  return [...(await storage.readAll())].map(([slot, save]) => ({ slot, save: save ? inspect(save, content) : null }));
}

/** The slot that was written last. Only saves that have no counter fall back on the clock. */
export function latestPlayed(listings: readonly SlotListing[]): { slot: Slot; save: Inspected } | undefined {
  const filled = listings.flatMap(({ slot, save }) => (save ? [{ slot, save }] : []));
  return filled.sort(({ save: one }, { save: other }) => other.order - one.order || other.savedAt - one.savedAt).at(0);
}

/** Newest first. */
export async function listBackups(storage: SaveStorage, slot: Slot, content: Content): Promise<InspectedBackup[]> {
  return (await storage.backupsOf(slot)).map((backup) => inspect(backup, content));
}

/** The newest backup of the slot's present game that still opens. */
export function lastGood(backups: readonly InspectedBackup[]): InspectedBackup | undefined {
  const good = backups.filter((backup) => backup.summary);
  return good.find(({ kind }) => isRolling(kind)) ?? good[0];
}
