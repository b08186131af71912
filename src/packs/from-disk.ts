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

const pathsIn = (folder: string, areFolders: boolean): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() === areFolders)
    .map(({ name }) => join(folder, name))
    .sort();

export function sourcesAt(paths: readonly string[] = []): PackSource[] {
  const names = paths.map((path) => packNameOf(resolve(path)));
  return paths.map((path, index) => {
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const files = isFolder ? pathsIn(path, false) : [path];
    const deeper = isFolder ? pathsIn(path, true).flatMap((folder) => pathsIn(folder, false)) : [];
    // Two packs from different folders may share a name, and neither is meant to replace the other.
    const name = names.indexOf(names[index]) === index ? names[index] : `${names[index]} ${index + 1}`;
    return { name, files: files.map(fileAt), isFolder, deeper };
  });
}

export const packOption = (): Option =>
  new Option(
    '--pack <path>',
    'lay a sheet, a folder or a workbook over the game’s content; repeat it for several',
  ).argParser((path, earlier: string[] | undefined) => [...(earlier ?? []), path]);
