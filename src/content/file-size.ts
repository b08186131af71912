/** The largest file that is read. */
import { Unreadable } from './faults.ts';

const MAX_MEGABYTES = 20;

export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

export function refuseIfTooLarge(size: number, what = 'The file'): void {
  if (size > MAX_FILE_BYTES) throw new Unreadable(`${what} is larger than ${MAX_MEGABYTES} MB.`);
}
