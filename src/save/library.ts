/** The slots as a player sees them: each save opened, or with the reason why it does not open. */
import type { Content } from '#components/data/content.ts';
import { messageOf } from './errors.ts';
import { readSave } from './save-manager.ts';
import { type BackupKind, type SaveStorage, SLOTS, type Slot, type StoredSave } from './storage.ts';
import { type Summary, summarise } from './summary.ts';

export type Inspected = StoredSave & ({ summary: Summary; damage: null } | { summary: null; damage: string });
export type InspectedBackup = Inspected & { readonly kind: BackupKind };

export interface SlotListing {
  readonly slot: Slot;
  readonly save: Inspected | null;
}

function inspect(save: StoredSave, content: Content): Inspected {
  try {
    return { ...save, summary: summarise(readSave(save.text, content).world), damage: null };
  } catch (error) {
    return { ...save, summary: null, damage: messageOf(error) };
  }
}

export function listSlots(storage: SaveStorage | null, content: Content): Promise<SlotListing[]> {
  return Promise.all(
    SLOTS.map(async (slot) => {
      const save = await storage?.read(slot);
      return { slot, save: save ? inspect(save, content) : null };
    }),
  );
}

/** Newest first. */
export async function listBackups(
  storage: SaveStorage | null,
  slot: Slot,
  content: Content,
): Promise<InspectedBackup[]> {
  const backups = (await storage?.backupsOf(slot)) ?? [];
  return backups.map((backup) => ({ ...inspect(backup, content), kind: backup.kind }));
}

/** The newest backup of the slot's present game that still opens. */
export function lastGood(backups: readonly InspectedBackup[]): InspectedBackup | undefined {
  const good = backups.filter((backup) => backup.summary);
  return good.find((backup) => backup.kind !== 'replaced') ?? good[0];
}
