/** Reads and writes saves and recordings. Every fault names its file. */
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Unreadable } from '#src/content/faults.ts';
import { readFileBytes } from '#src/content/from-disk.ts';
import { messageOf, SaveError } from '#src/save/errors.ts';

const CAUSES = new Map([
  ['ENOENT', 'Its folder does not exist.'],
  ['ENOTDIR', 'Its folder does not exist.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'Writing there is not permitted.'],
  ['ENOSPC', 'The disk is full.'],
]);

export function loadFile<Loaded>(file: string, load: (bytes: Uint8Array) => Loaded): Loaded {
  try {
    return load(readFileBytes(file));
  } catch (error) {
    if (error instanceof SaveError) throw new Unreadable(`${file}: ${error.message}`);
    throw error;
  }
}

/** Writes beside the file and then renames, so that an interruption leaves the old file whole. */
export function writeAtomically(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, file);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (existsSync(draft)) rmSync(draft);
    throw new Unreadable(`${file}: Cannot write this file. ${CAUSES.get(code) ?? messageOf(error)}`);
  }
}
