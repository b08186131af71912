/** Hashes of plain data that depend neither on key order nor on spacing. */
import type { Content } from '#components/core/content.ts';
import { hashText } from '#components/core/hash.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null';
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const entries = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${entries.join(',')}}`;
}

export const fingerprint = (value: unknown): string => hashText(canonicalJson(value));

const contentHashes = new WeakMap<Content, string>();

/** Covers the sheets, in row order, and the tuning defaults: all that a replay needs to be the same. */
export function hashContent(content: Content): string {
  let hash = contentHashes.get(content);
  if (hash === undefined) {
    const sheets = Object.entries(content).map(([name, rows]) => [name, [...rows.values()]]);
    const defaults = TUNING_KEYS.map((key) => [key, TUNING[key].value]);
    hash = fingerprint({ sheets: Object.fromEntries(sheets), defaults: Object.fromEntries(defaults) });
    contentHashes.set(content, hash);
  }
  return hash;
}
