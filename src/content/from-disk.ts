/** Reads content from a folder. Node only. */
import { fileURLToPath } from 'node:url';
import type { Content } from '#components/core/content.ts';
import { ContentError, Unreadable } from './faults.ts';
import { loadContent } from './load.ts';
import { bytesOrCause, sheetPath } from './sheet-files.ts';
import { forEachSheet, type SheetSources } from './sheet-list.ts';

export { sheetPath };

export const ASSETS_FOLDER = fileURLToPath(new URL('../../assets', import.meta.url));

export function loadContentFromDisk(folder = ASSETS_FOLDER): Content {
  return loadContent(readSheetFiles(folder), (name) => sheetPath(folder, name));
}

export function readSheetFiles(folder: string): SheetSources {
  return forEachSheet((name) => bytesOrCause(sheetPath(folder, name)));
}

/** Throws a ContentError, and does so before reading when the file is too large. */
export function readFileBytes(file: string): Uint8Array {
  const bytes = bytesOrCause(file);
  if (bytes instanceof Unreadable) throw new ContentError([{ file, row: null, column: null, message: bytes.message }]);
  return bytes;
}
