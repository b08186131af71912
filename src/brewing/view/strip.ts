/** The recipe in the pot as a row of steps. */
import type { Content } from '#components/core/content.ts';
import type { LogEntry, Move } from '#components/effects/mix.ts';
import { steepedPartOf } from '#systems/brewing/rules/index.ts';
import { logLines } from './log.ts';
import { stepView } from './recipes.ts';

export interface StripStep {
  readonly type: Move['type'];
  readonly label: string;
  /** Its id, when the step adds an ingredient. */
  readonly ingredient: string | null;
  /** In the pot after it. */
  readonly potency: number;
  /** It does nothing where it stands. */
  readonly isIdle: boolean;
  /** A night's steeping has set it. */
  readonly isFixed: boolean;
}

/** The rules allow a single stir that runs no effect, but it is as idle as one that they pass over. */
const doesNothing = ({ move, trace, idle }: LogEntry) =>
  idle !== null || (move.type === 'stir' && !logLines(trace).some(({ hasRun }) => hasRun));

export function stripSteps(content: Content, log: readonly LogEntry[]): StripStep[] {
  const fixed = steepedPartOf(log.map(({ move }) => move)).length;
  return log.map((entry, place) => ({
    ...stepView(content, entry.move),
    type: entry.move.type,
    potency: entry.potency,
    isIdle: doesNothing(entry),
    isFixed: place < fixed,
  }));
}
