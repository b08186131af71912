/** Reads and writes the sources of the game's values: the sheets in assets/, and the features' tuning tables. */
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ShippedFiles } from '#src/content/dev-server.ts';
import { Unreadable } from '#src/content/faults.ts';
import { readShippedFiles } from '#src/content/sheet-files.ts';

const BYTE_ORDER_MARK = '\uFEFF';

export const assetsOf = (root: string): string => join(root, 'assets');

export const readSheets = (root: string): ShippedFiles => readShippedFiles(assetsOf(root));

/** The old file stays whole if the write fails. */
function replaceFile(path: string, text: string): void {
  writeFileSync(`${path}.part`, text);
  renameSync(`${path}.part`, path);
}

/** Only over sheets that exist, and all or none. */
export function writeSheets(root: string, texts: Readonly<Record<string, string>>): void {
  const files = readSheets(root);
  const stranger = Object.keys(texts).find((name) => !Object.hasOwn(files, name));
  if (stranger !== undefined) throw new Unreadable(`assets/ has no sheet called "${stranger}".`);
  for (const [name, text] of Object.entries(texts)) {
    const path = join(assetsOf(root), files[name]?.file ?? '');
    // A file that is not plain UTF-8 came from Excel, which needs the mark to read UTF-8.
    const isPlain = !/^\uFEFF|\uFFFD|\r\n/.test(readFileSync(path, 'utf8'));
    replaceFile(path, isPlain ? text : BYTE_ORDER_MARK + text);
  }
}

const TUNABLE_ROW = /^(\s*(\w+): tunable\(\s*)[-\d._]+(,\s*\[([^\]]+)\])/gm;

/** The tables' sources with other defaults, by path. Nothing but those numbers changes. */
export function withDefaults(
  sources: ReadonlyMap<string, string>,
  values: Readonly<Record<string, number>>,
): Map<string, string> {
  const left = new Map(Object.entries(values));
  function rewrite(row: string, before: string, key: string, after: string, range: string): string {
    const value = left.get(key);
    if (value === undefined) return row;
    left.delete(key);
    const [min, max] = range.split(',').map((number) => Number(number.replaceAll('_', '')));
    if (!(value >= min && value <= max)) throw new Unreadable(`${key} must be from ${min} to ${max}.`);
    return `${before}${value}${after}`;
  }
  const changed = new Map([...sources].map(([path, source]) => [path, source.replace(TUNABLE_ROW, rewrite)]));
  if (left.size > 0) throw new Unreadable(`No tuning table has a row for ${[...left.keys()].join(', ')}.`);
  return changed;
}

/** By path. */
export function readTuningTables(root: string): Map<string, string> {
  const systems = join(root, 'systems');
  const paths = readdirSync(systems).map((feature) => join(systems, feature, 'tuning.ts'));
  return new Map(paths.filter((path) => existsSync(path)).map((path) => [path, readFileSync(path, 'utf8')]));
}

/** Tells `onWrite` of each table just before it changes. */
export function writeTuning(
  root: string,
  values: Readonly<Record<string, number>>,
  onWrite: (path: string, source: string) => void,
): void {
  const before = readTuningTables(root);
  for (const [path, source] of withDefaults(before, values)) {
    if (source === before.get(path)) continue;
    onWrite(path, source);
    replaceFile(path, source);
  }
}
