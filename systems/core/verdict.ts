/** Why a command is refused, and the small words in which its rules are written. */
import type { Phase } from '#components/core/time.ts';
import type { Price } from '#components/trade/rows.ts';
import type { World } from '#components/world.ts';
import { phaseOf } from './queries.ts';
import type { TextKey } from './rules/text.ts';

type ReasonIn<Key> = Key extends `refusal.${infer Reason}` ? Reason : never;

/** Each is a message `refusal.<reason>` in the catalogue, so none can be without its words. */
export type PlainRefusalReason = Exclude<ReasonIn<TextKey>, 'cannot afford' | 'would break'>;

export type Refusal =
  | { readonly reason: PlainRefusalReason }
  | { readonly reason: 'cannot afford'; readonly missing: readonly Price[] }
  /** The cause is for a developer. */
  | { readonly reason: 'would break'; readonly cause: string };

/** null lets the command through. */
export type Verdict = Refusal | null;

export const no = (reason: PlainRefusalReason): Refusal => ({ reason });

export const unless = (fine: boolean, reason: PlainRefusalReason): Verdict => (fine ? null : no(reason));

export function wholeNumberFrom(lowest: number, highest: number, value: number): Verdict {
  return unless(Number.isInteger(value) && value >= lowest && value <= highest, 'out of range');
}

export const during = (world: World, phase: Phase): Verdict => unless(phaseOf(world) === phase, 'wrong time of day');
