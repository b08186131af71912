/** Finds and opens the files of sheets. Node only. Vite's configuration imports it, so it knows no game code. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refuseIfTooLarge } from './decode.ts';
import { NO_SUCH_FILE, Unreadable } from './faults.ts';

export const SHEET_EXTENSIONS = ['tsv', 'csv', 'txt'];
const CAUSES = new Map([
  ['ENOENT', NO_SUCH_FILE],
  ['ENOTDIR', NO_SUCH_FILE],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'Reading this file is not permitted.'],
]);

/** The first of name.tsv, name.csv and name.txt that exists, or else the first. */
export function sheetPath(folder: string, name: string): string {
  const paths = SHEET_EXTENSIONS.map((extension) => join(folder, `${name}.${extension}`));
  return paths.find((path) => existsSync(path)) ?? paths[0];
}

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
