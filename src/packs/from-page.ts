/** Files that are picked, dropped or pasted, as the source of a pack. Those that come together make one. */
import { refuseIfTooLarge } from '#src/content/file-size.ts';
import { packNameOf } from './pack.ts';
import type { PackFile, PackSource } from './read-pack.ts';

export const PACK_FILE_TYPES = '.xlsx,.ods,.tsv,.csv,.txt,.ink';

function packFileOf(file: File): PackFile {
  async function read(): Promise<Uint8Array> {
    refuseIfTooLarge(file.size);
    return new Uint8Array(await file.arrayBuffer());
  }
  return { name: file.name, read };
}

/** A folder that is picked brings its sub-folders' files too, which are left out, as on the command line. */
export function sourceOfFiles(files: readonly File[], folder = files[0].webkitRelativePath.split('/')[0]): PackSource {
  const own = files.filter(({ webkitRelativePath }) => webkitRelativePath.split('/').length <= 2);
  const deeper = files.filter((file) => !own.includes(file)).map((file) => file.webkitRelativePath);
  const name =
    folder ||
    files
      .map((file) => packNameOf(file.name))
      .sort()
      .join(', ');
  return { name, files: own.map(packFileOf), isFolder: folder !== '', deeper };
}

/** `texts` is by the name that faults give. */
export function sourceOfTexts(name: string, texts: Readonly<Record<string, string>>): PackSource {
  const files = Object.entries(texts).map(([file, text]) => ({ name: file, read: () => Promise.resolve(text) }));
  return { name, files, isFolder: false };
}

/** Call it while the drop is being handled, or its items are gone. null if it holds no file. */
export async function sourceOfDrop({ items, files }: DataTransfer): Promise<PackSource | null> {
  const entry = items.length === 1 ? items[0].webkitGetAsEntry() : null;
  if (!entry?.isDirectory) return files.length > 0 ? sourceOfFiles([...files]) : null;
  const entries = await entriesIn(entry);
  const fileOf = (inside: FileSystemEntry) =>
    new Promise<File>((resolve, reject) => (inside as FileSystemFileEntry).file(resolve, reject));
  const source = sourceOfFiles(await Promise.all(entries.filter(({ isFile }) => isFile).map(fileOf)), entry.name);
  const deeper = await Promise.all(entries.filter(({ isDirectory }) => isDirectory).map(entriesIn));
  return { ...source, deeper: deeper.flat().map(({ fullPath }) => fullPath) };
}

const entriesIn = (folder: FileSystemEntry) =>
  new Promise<FileSystemEntry[]>((resolve, reject) =>
    (folder as FileSystemDirectoryEntry).createReader().readEntries(resolve, reject),
  );
