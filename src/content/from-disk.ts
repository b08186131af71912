/** Finds and reads sheets on disk. Node only. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Content } from '#components/data/content.ts';
import { refuseIfTooLarge } from './decode.ts';
import { ContentError, type Fault } from './faults.ts';
import { loadContent, SHEET_NAMES, type SheetName, type SheetSources } from './load.ts';

export const ASSETS_FOLDER = fileURLToPath(new URL('../../assets', import.meta.url));

const EXTENSIONS = ['tsv', 'csv', 'txt'];
const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'Reading this file is not permitted.'],
]);

export function loadContentFromDisk(folder = ASSETS_FOLDER): Content {
  return loadContent(readSheetFiles(folder), (name) => sheetPath(folder, name));
}

/** The first of name.tsv, name.csv and name.txt that exists, or else the first. */
export function sheetPath(folder: string, name: SheetName): string {
  const paths = EXTENSIONS.map((extension) => join(folder, `${name}.${extension}`));
  return paths.find((path) => existsSync(path)) ?? paths[0];
}

/** Throws a ContentError that lists every file that cannot be read. */
export function readSheetFiles(folder: string): SheetSources {
  const sources: Partial<SheetSources> = {};
  const faults: Fault[] = [];
  for (const name of SHEET_NAMES) {
    try {
      sources[name] = readFileBytes(sheetPath(folder, name));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      faults.push(...error.faults);
    }
  }
  if (faults.length > 0) throw new ContentError(faults);
  return sources as SheetSources;
}

/** Throws a ContentError, and does so before reading when the file is too large. */
export function readFileBytes(file: string): Uint8Array {
  try {
    refuseIfTooLarge(statSync(file).size);
    return readFileSync(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new ContentError([{ file, row: null, column: null, message: CAUSES.get(code) ?? message }]);
  }
}
