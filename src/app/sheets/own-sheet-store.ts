/** Keeps a designer's own sheets in the browser. Without them a save would lose what only they have. */
import { openDB } from 'idb';
import * as z from 'zod/mini';
import { SHEET_NAMES } from '#src/content/sheet-list.ts';
import type { OwnSheets } from '#src/content/sheet-set.ts';

const STORE = 'sheets';
const KEY = 'own';
const ownSheetsSchema = z.partialRecord(z.enum(SHEET_NAMES), z.object({ file: z.string(), text: z.string() }));

const open = () => openDB('emberwick-sheets', 1, { upgrade: (database) => void database.createObjectStore(STORE) });

export interface OwnSheetStore {
  /** None, where the browser allows no storage. */
  read(): Promise<OwnSheets>;
  write(sheets: OwnSheets): Promise<void>;
}

export const ownSheetStore: OwnSheetStore = {
  async read() {
    try {
      const database = await open();
      return ownSheetsSchema.parse(await database.get(STORE, KEY).finally(() => database.close()));
    } catch {
      return {};
    }
  },
  async write(sheets) {
    const database = await open();
    await database.put(STORE, sheets, KEY).finally(() => database.close());
  },
};
