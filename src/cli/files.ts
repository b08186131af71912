/** Reads and writes saves and recordings. Every fault names its file. */
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Unreadable } from '#src/content/faults.ts';
import { MAX_FILE_BYTES } from '#src/content/file-size.ts';
import { readFileBytes } from '#src/content/from-disk.ts';
import { kindOfFile } from '#src/save/envelope.ts';
import { messageOf, SaveError } from '#src/save/errors.ts';
import { t } from '#systems/core/rules/index.ts';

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

type OutputKind = 'save' | 'recording' | 'report' | 'order log';

function isOfKind(bytes: Uint8Array, kind: OutputKind): boolean {
  if (kind === 'order log') return /^\{"day":\d+,"festival":/.test(new TextDecoder().decode(bytes));
  return kind === 'report'
    ? Buffer.from(bytes).includes(`<title>${t('stats.report')}</title>`)
    : kindOfFile(bytes) === kind;
}

function mayReplace(file: string, kind: OutputKind): boolean {
  if (!existsSync(file)) return true;
  const found = statSync(file);
  // Writing to a folder fails with a message of its own.
  if (!found.isFile()) return found.isDirectory();
  return found.size === 0 || (found.size <= MAX_FILE_BYTES && isOfKind(readFileBytes(file), kind));
}

/** A verb also calls it before long work, so that the work is not wasted. */
export function refuseToOverwrite(file: string, kind: OutputKind): void {
  if (mayReplace(file, kind)) return;
  throw new Unreadable(
    `${file}: This is not an Emberwick ${kind}, so it is not overwritten with one. Name another file.`,
  );
}

/** Writes beside the file and then renames, so that an interruption leaves the old file whole. */
export function writeAtomically(file: string, kind: OutputKind, text: string): void {
  refuseToOverwrite(file, kind);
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
