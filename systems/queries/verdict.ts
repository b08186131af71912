/** The small words in which the rules for commands are written. */
import type { PlainRefusalReason, Refusal } from '#components/data/commands.ts';

/** null lets the command through. */
export type Verdict = Refusal | null;

export const no = (reason: PlainRefusalReason): Refusal => ({ reason });

export const unless = (fine: boolean, reason: PlainRefusalReason): Verdict => (fine ? null : no(reason));

export function wholeNumberFrom(lowest: number, highest: number, value: number): Verdict {
  return unless(Number.isInteger(value) && value >= lowest && value <= highest, 'out of range');
}
