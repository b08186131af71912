/** The release of save format 3 kept a designer's whole sheets in the browser, apart from any game. They become a pack. */
import { SHEET_NAMES } from '#src/content/sheet-list.ts';
import { Database } from '#src/save/database.ts';
import * as z from 'zod/mini';

const ownSheetsSchema = z.partialRecord(z.enum(SHEET_NAMES), z.object({ file: z.string(), text: z.string() }));
export type OwnSheets = z.infer<typeof ownSheetsSchema>;

/** They are only read, and stay stored. */
export async function readOwnSheets(name = 'emberwick-sheets'): Promise<OwnSheets> {
  const database = new Database<unknown>(name, (fresh) => void fresh.createObjectStore('sheets'));
  const stored: unknown = await database.transact('readonly', (reading) => reading.objectStore('sheets').get('own'));
  return ownSheetsSchema.safeParse(stored).data ?? {};
}
