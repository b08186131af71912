/** Turns a file's bytes into text, in whichever encoding a spreadsheet or an editor saved it. */
import { Unreadable } from './faults.ts';

const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;
const SNIFFED_BYTES = 512;
/** The first bytes of .xlsx and .ods files, and of .xls files. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];
const UTF16_LITTLE_ENDIAN_MARK = [0xff, 0xfe];
const UTF16_BIG_ENDIAN_MARK = [0xfe, 0xff];

export function refuseIfTooLarge(size: number): void {
  if (size > MAX_FILE_BYTES) throw new Unreadable(`The file is larger than ${MAX_MEGABYTES} MB.`);
}

/** The text, with no byte order mark and with every line ending in a line feed. */
export function decodeText(source: Uint8Array | string): string {
  return decodeExactly(source).replaceAll('\uFEFF', '').replace(/\r\n?/g, '\n');
}

/** For JSON, whose strings may hold any character. Only a leading byte order mark is dropped. */
export function decodeExactly(source: Uint8Array | string): string {
  refuseIfTooLarge(source.length);
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) throw new Unreadable('This is not a text file. Save it as TSV or CSV, in UTF-8.');
  return text.replace(/^\uFEFF+/, '');
}

function decodeBytes(bytes: Uint8Array): string {
  if (WORKBOOK_SIGNATURES.some((signature) => startsWith(bytes, signature))) {
    throw new Unreadable('This is a workbook or an archive. Save the sheet as TSV or CSV.');
  }
  const utf16 = utf16EncodingOf(bytes);
  if (utf16 !== null) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some Node versions that reads this encoding as Latin-1 and loses ’ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function utf16EncodingOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (startsWith(bytes, UTF16_LITTLE_ENDIAN_MARK)) return 'utf-16le';
  if (startsWith(bytes, UTF16_BIG_ENDIAN_MARK)) return 'utf-16be';
  // Without a mark, Latin letters give it away: every other byte is zero.
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const pairs = sample.length / 2;
  const isMostlyZeroAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > pairs / 2;
  if (isMostlyZeroAt(1)) return 'utf-16le';
  return isMostlyZeroAt(0) ? 'utf-16be' : null;
}

function startsWith(bytes: Uint8Array, prefix: readonly number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}
