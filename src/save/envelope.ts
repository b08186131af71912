/** The wrapping that saves, recordings and statistics share: a format name, a version and a checksum around a body. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { t } from '#systems/core/rules/index.ts';
import { SaveError } from './errors.ts';
import { fingerprint, isRecord } from './fingerprint.ts';
import { CURRENT_VERSION } from './migrations.ts';

const MAX_FILE_MEGABYTES = 10;
const BYTES_PER_MEGABYTE = 1_000_000;
const MAX_NESTING = 32;

const FILE_KINDS = ['save', 'recording', 'statistics', 'everything'] as const;
export type FileKind = (typeof FILE_KINDS)[number];
const formatOf = (kind: FileKind) => `emberwick-${kind}`;
const nameOf = (kind: FileKind) => t(`file.kind.${kind}`);

export function wrap(kind: FileKind, body: object, version = CURRENT_VERSION): string {
  return JSON.stringify({ format: formatOf(kind), version, checksum: fingerprint(body), body });
}

/** Call it with a file's size before reading the file. */
export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_FILE_MEGABYTES * BYTES_PER_MEGABYTE) {
    throw new SaveError(t('file.tooLarge', { megabytes: MAX_FILE_MEGABYTES }));
  }
}

function refuseIfTooDeep(text: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString && character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    if (depth > MAX_NESTING) throw new SaveError(t('file.tooDeep', { depth: MAX_NESTING }));
  }
}

function textOf(source: string | Uint8Array, kind: FileKind): string {
  const text = typeof source === 'string' ? source : legacyHookDecode(source);
  if (text.includes('\0')) throw new SaveError(t('file.notText', { kind: nameOf(kind) }));
  return text;
}

function parse(source: string | Uint8Array, kind: FileKind): unknown {
  refuseIfTooLarge(source.length);
  const text = textOf(source, kind).trim();
  if (text === '') throw new SaveError(t('file.empty'));
  refuseIfTooDeep(text);
  try {
    return JSON.parse(text);
  } catch {
    if (FILE_KINDS.some((any) => text.includes(formatOf(any)))) throw new SaveError(t('file.cutShort'));
    throw new SaveError(t('file.foreign', { kind: nameOf(kind) }));
  }
}

const kindOf = (file: unknown) => FILE_KINDS.find((kind) => isRecord(file) && file.format === formatOf(kind));

/** undefined for any file that cannot be told; reading it as the expected kind then names the cause. */
export function kindOfFile(source: string | Uint8Array): FileKind | undefined {
  try {
    return kindOf(parse(source, 'save'));
  } catch {
    return undefined;
  }
}

export function unwrap(
  source: string | Uint8Array,
  kind: FileKind,
): { version: number; body: Record<string, unknown> } {
  const file = parse(source, kind);
  const otherKind = kindOf(file);
  if (otherKind && otherKind !== kind) {
    throw new SaveError(t('file.otherKind', { other: nameOf(otherKind), kind: nameOf(kind) }));
  }
  if (!isRecord(file) || file.format !== formatOf(kind)) throw new SaveError(t('file.foreign', { kind: nameOf(kind) }));

  const { version, body, checksum } = file;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new SaveError(t('file.noVersion'));
  }
  if (version > CURRENT_VERSION) {
    throw new SaveError(t('file.newer', { kind: nameOf(kind), version, current: CURRENT_VERSION }));
  }
  if (!isRecord(body) || fingerprint(body) !== checksum) {
    throw new SaveError(t('file.checksum'));
  }
  return { version, body };
}
