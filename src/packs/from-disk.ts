/** Reads the packs that the command line names. Node only. */
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Option } from 'commander';
import { Unreadable } from '#src/content/faults.ts';
import { bytesOrCause } from '#src/content/sheet-files.ts';
import { packNameOf } from './pack.ts';
import type { PackFile, PackSource } from './read-pack.ts';

function fileAt(path: string): PackFile {
  async function read(): Promise<Uint8Array> {
    const found = bytesOrCause(path);
    if (found instanceof Unreadable) throw found;
    return found;
  }
  return { name: path, read };
}

export function sourcesAt(paths: readonly string[] = []): PackSource[] {
  const names = paths.map((path) => packNameOf(resolve(path)));
  return paths.map((path, index) => {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const entries = isFolder ? readdirSync(path, { withFileTypes: true }).filter((entry) => !entry.isDirectory()) : [];
    const files = isFolder ? entries.map(({ name }) => join(path, name)).sort() : [path];
    // Two packs from different folders may share a name, and neither is meant to replace the other.
    const name = names.indexOf(names[index]) === index ? names[index] : `${names[index]} ${index + 1}`;
    return { name, files: files.map(fileAt), isFolder };
  });
}

export const packOption = (): Option =>
  new Option(
    '--pack <path>',
    'lay a sheet, a folder or a workbook over the game’s content; repeat it for several',
  ).argParser((path, earlier: string[] | undefined) => [...(earlier ?? []), path]);
