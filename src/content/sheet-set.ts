/** The sheets that a page plays with: the shipped ones, and a designer's own in place of some. */
import type { ShippedFile, ShippedFiles } from './dev-server.ts';
import { NO_SUCH_FILE, Unreadable } from './faults.ts';
import { inspectContent } from './load.ts';
import type { SheetSource } from './read-sheet.ts';
import { forEachSheet, type SheetName } from './sheet-list.ts';

export type OwnSheets = Readonly<Partial<Record<SheetName, { readonly file: string; readonly text: string }>>>;

export interface SheetSet {
  readonly shipped: ShippedFiles;
  readonly own: OwnSheets;
}

export function sourceOf(file: ShippedFile | undefined): SheetSource {
  if (file === undefined) return new Unreadable(NO_SUCH_FILE);
  return 'text' in file ? file.text : new Unreadable(file.cause);
}

export const textOf = (file: ShippedFile | undefined): string => (file && 'text' in file ? file.text : '');

export const fileIn = ({ shipped, own }: SheetSet, name: SheetName): ShippedFile | undefined =>
  own[name] ?? shipped[name];

export function inspectSet(set: SheetSet) {
  const sources = forEachSheet((name) => sourceOf(fileIn(set, name)));
  return inspectContent(sources, (name) => fileIn(set, name)?.file ?? `${name}.tsv`);
}
