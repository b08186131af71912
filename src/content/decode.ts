/** Turns a file's bytes into text, in whichever encoding a spreadsheet or an editor saved it. The library is large, so the page loads this late. */
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { NOT_TEXT, Unreadable } from './faults.ts';
import { refuseIfTooLarge } from './file-size.ts';

/** A few rows are too little to choose among more. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decodeText(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS });
  if (!encoding) throw new Unreadable(NOT_TEXT);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? encoding.replace('16-', '16'), { fatal: true }).decode(bytes);
  } catch {
    throw new Unreadable('Some of its letters cannot be read. Save it in UTF-8.');
  }
}
