/** From the files of assets/ to the shipped content. */
import type { ShippedFile, ShippedFiles } from './dev-server.ts';
import { NO_SUCH_FILE, Unreadable } from './faults.ts';
import { readRawSheets } from './load.ts';
import type { SheetSource } from './read-sheet.ts';
import { forEachSheet, type RawSheets } from './sheet-list.ts';

function sourceOf(file: ShippedFile | undefined): SheetSource {
  if (file === undefined) return new Unreadable(NO_SUCH_FILE);
  return 'text' in file ? file.text : new Unreadable(file.cause);
}

export const rawSheetsOf = (shipped: ShippedFiles): RawSheets =>
  readRawSheets(
    forEachSheet((name) => sourceOf(shipped[name])),
    (name) => shipped[name]?.file ?? `${name}.tsv`,
  );
