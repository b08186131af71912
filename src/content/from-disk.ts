/** Reads the shipped content, and users' files. Node only. */
import { fileURLToPath } from 'node:url';
import type { Content } from '#components/core/content.ts';
import { decodeText } from './decode.ts';
import { ContentError, faultOfFile, faultsOf, Unreadable } from './faults.ts';
import { buildContent } from './load.ts';
import { bytesOrCause, readShippedFiles } from './sheet-files.ts';
import type { RawSheets } from './sheet-list.ts';
import { rawSheetsOf } from './shipped.ts';

export const ASSETS_FOLDER = fileURLToPath(new URL('../../assets', import.meta.url));

export const readShippedSheets = (): RawSheets => rawSheetsOf(readShippedFiles(ASSETS_FOLDER));

export const loadContentFromDisk = (): Content => buildContent(readShippedSheets());

/** Throws a ContentError, and does so before reading when the file is too large. */
export function readFileBytes(file: string): Uint8Array {
  const bytes = bytesOrCause(file);
  if (bytes instanceof Unreadable) throw new ContentError([faultOfFile(file, bytes.message)]);
  return bytes;
}

export function readFileText(file: string): string {
  try {
    return decodeText(readFileBytes(file));
  } catch (error) {
    throw new ContentError(faultsOf(error, file));
  }
}
