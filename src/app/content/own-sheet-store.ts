/** Keeps a designer's own sheets in the browser. Without them a save would lose what only they have. */
import * as z from 'zod/mini';
import { SHEET_NAMES } from '#src/content/sheet-list.ts';
import type { OwnSheets } from '#src/content/sheet-set.ts';
import { Database } from '#src/save/database.ts';

const STORE = 'sheets';
const KEY = 'own';
const ownSheetsSchema = z.partialRecord(z.enum(SHEET_NAMES), z.object({ file: z.string(), text: z.string() }));

export interface OwnSheetStore {
  read(): Promise<OwnSheets>;
  write(sheets: OwnSheets): Promise<void>;
}

const sheetsIn = (stored: unknown): OwnSheets => ownSheetsSchema.safeParse(stored).data ?? {};

export function openOwnSheetStore(name = 'emberwick-sheets'): OwnSheetStore {
  const database = new Database<unknown>(name, (fresh) => void fresh.createObjectStore(STORE));
  let seen: OwnSheets = {};
  return {
    async read() {
      seen = sheetsIn(await database.transact('readonly', (reading) => reading.objectStore(STORE).get(KEY)));
      return seen;
    },
    /** Only what this tab has changed, so that sheets which it never saw stay. */
    async write(sheets) {
      await database.transact('readwrite', async (writing) => {
        const stored = sheetsIn(await writing.objectStore(STORE).get(KEY));
        const merged = SHEET_NAMES.flatMap((sheet) => {
          const isChanged = sheets[sheet]?.text !== seen[sheet]?.text;
          const kept = isChanged ? sheets[sheet] : (stored[sheet] ?? sheets[sheet]);
          return kept ? [[sheet, kept]] : [];
        });
        await writing.objectStore(STORE).put(Object.fromEntries(merged), KEY);
      });
      seen = sheets;
    },
  };
}
