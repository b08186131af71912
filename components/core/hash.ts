/** A fingerprint of text that is the same in every engine. It catches accidents, not forgery. */

const FNV_PRIME = 0x01000193;
const FNV_OFFSET = 0x811c9dc5;
const SECOND_MULTIPLIER = 0x5bd1e995;
const SECOND_SHIFT = 15;
const LANE_HEX_DIGITS = 8;

const hex = (lane: number) => (lane >>> 0).toString(16).padStart(LANE_HEX_DIGITS, '0');

/** Sixteen hex digits: FNV-1a beside a multiply-and-shift lane. Web Crypto would be asynchronous. */
export function hashText(text: string): string {
  let first = FNV_OFFSET;
  let second = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    first = Math.imul(first ^ unit, FNV_PRIME);
    second = Math.imul(second ^ unit, SECOND_MULTIPLIER);
    second ^= second >>> SECOND_SHIFT;
  }
  return hex(first) + hex(second);
}
