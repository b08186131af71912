/** Finds and opens the files of sheets. Node only. Vite's configuration imports it, so it knows no game code. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { decodeText } from './decode.ts';
import type { ShippedFile, ShippedFiles } from './dev-server.ts';
import { NO_SUCH_FILE, Unreadable } from './faults.ts';
import { refuseIfTooLarge } from './file-size.ts';

const SHEET_EXTENSIONS = ['tsv', 'csv', 'txt'];
const CAUSES = new Map([
  ['ENOENT', NO_SUCH_FILE],
  ['ENOTDIR', NO_SUCH_FILE],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'Reading this file is not permitted.'],
]);

/** The files of a folder that are named as sheets are, by that name in lower case. */
function sheetFilesIn(folder: string): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  for (const file of readdirSync(folder).filter(isSheetFile).sort()) {
    const name = parse(file).name.toLowerCase();
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return byName;
}

/** Spreadsheets keep lock files such as ~$offers.tsv beside the real ones. */
export function isSheetFile(path: string): boolean {
  const { name, ext } = parse(path.toLowerCase());
  return /^[a-z]+$/.test(name) && SHEET_EXTENSIONS.includes(ext.slice(1));
}

function readShippedFile(folder: string, [file, other]: readonly string[]): ShippedFile {
  try {
    if (other) throw new Unreadable(`This and ${other} are the same sheet. Keep one of them.`);
    const bytes = bytesOrCause(join(folder, file));
    if (bytes instanceof Unreadable) throw bytes;
    return { file, text: decodeText(bytes) };
  } catch (error) {
    if (error instanceof Unreadable) return { file, cause: error.message };
    throw error;
  }
}

export const readShippedFiles = (folder: string): ShippedFiles =>
  Object.fromEntries([...sheetFilesIn(folder)].map(([name, files]) => [name, readShippedFile(folder, files)]));

/** A file that is too large is refused unread. */
export function bytesOrCause(file: string): Uint8Array | Unreadable {
  try {
    refuseIfTooLarge(statSync(file).size);
    return readFileSync(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return new Unreadable(CAUSES.get(code) ?? message);
  }
}
