/** The slots as a player sees them: each save opened, or with the reason why it does not open. */
import { messageOf } from './errors.ts';
import type { LoadedGame } from './save-manager.ts';
import {
  type Backup,
  isRolling,
  MARKET_SLOT,
  type Save,
  type SaveStorage,
  type Slot,
  type StoredSave,
} from './storage.ts';
import { summarise, type Summary } from './summary.ts';

export type Inspected = Save & ({ summary: Summary; damage: null } | { summary: null; damage: string });
export type InspectedBackup = Inspected & Backup;

export interface SlotListing {
  readonly slot: Slot;
  readonly save: (Inspected & StoredSave) | null;
}

export type ReadSave = (text: string) => LoadedGame;

function inspect<Stored extends Save>(save: Stored, read: ReadSave): Stored & Inspected {
  try {
    return { ...save, summary: summarise(read(save.text).world), damage: null };
  } catch (error) {
    return { ...save, summary: null, damage: messageOf(error) };
  }
}

export async function listSlots(storage: SaveStorage, read: ReadSave): Promise<SlotListing[]> {
  return [...(await storage.readAll())].map(([slot, save]) => ({ slot, save: save ? inspect(save, read) : null }));
}

export const campaignsAmong = (listings: readonly SlotListing[]): SlotListing[] =>
  listings.filter(({ slot }) => slot !== MARKET_SLOT);

/** The campaign that was written last. Only saves that have no counter fall back on the clock. */
export function latestPlayed(listings: readonly SlotListing[]): { slot: Slot; save: Inspected } | undefined {
  const filled = campaignsAmong(listings).flatMap(({ slot, save }) => (save ? [{ slot, save }] : []));
  return filled.sort(({ save: one }, { save: other }) => other.order - one.order || other.savedAt - one.savedAt).at(0);
}

/** Null unless a market week is under way. */
export function marketDayIn(listings: readonly SlotListing[]): number | null {
  const summary = listings.find(({ slot }) => slot === MARKET_SLOT)?.save?.summary;
  return summary?.marketState === 'open' ? summary.day : null;
}

/** Newest first. */
export async function listBackups(storage: SaveStorage, slot: Slot, read: ReadSave): Promise<InspectedBackup[]> {
  return (await storage.backupsOf(slot)).map((backup) => inspect(backup, read));
}

/** The newest backup of the slot's present game that still opens. */
export function lastGood(backups: readonly InspectedBackup[]): InspectedBackup | undefined {
  const good = backups.filter((backup) => backup.summary);
  return good.find(({ kind }) => isRolling(kind)) ?? good[0];
}
