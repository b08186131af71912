/** The small words in which the rules for commands are written. */
import type { Phase } from '#components/core/content.ts';
import type { World } from '#components/world.ts';
import type { Command, CommandOf, PlainRefusalReason, Refusal } from '#systems/commands.ts';
import { phaseOf } from './queries.ts';

/** null lets the command through. */
export type Verdict = Refusal | null;

/** A rule for each of a set of commands. */
export type Rules<Commands extends Command> = {
  [Type in Commands['type']]: (world: World, command: CommandOf<Type>) => Verdict;
};

export const no = (reason: PlainRefusalReason): Refusal => ({ reason });

export const unless = (fine: boolean, reason: PlainRefusalReason): Verdict => (fine ? null : no(reason));

export function wholeNumberFrom(lowest: number, highest: number, value: number): Verdict {
  return unless(Number.isInteger(value) && value >= lowest && value <= highest, 'out of range');
}

export const during = (world: World, phase: Phase): Verdict => unless(phaseOf(world) === phase, 'wrong time of day');
