/** A trace as lines of the log. */
import { type Counts, type Phrase, STUFFS, type Trigger } from '#components/effects/language.ts';
import type { TraceEntry } from '#components/effects/mix.ts';
import { runsOf } from '#src/views/runs.ts';
import { describeCondition, wordForResult } from '#systems/effects/rules/index.ts';

export interface LogLine {
  readonly ingredient: string;
  readonly name: string;
  /** A charm's, counted from 0. */
  readonly hook?: number;
  /** null for an ingredient's own flavors. */
  readonly trigger: Trigger | null;
  readonly outcome: TraceEntry['outcome'];
  readonly change: Partial<Counts>;
  /** What was not so, when a condition failed. */
  readonly needed: Phrase | null;
  /** True when it ran and only moves counts, yet moved none. */
  readonly isIdle: boolean;
  /** False for an effect that was passed over, was idle, or has gone. */
  readonly hasRun: boolean;
  /** How many equal lines in a row this one stands for. */
  readonly times: number;
}

/** Up to this many equal lines play one by one. */
const LONGEST_RUN = 4;

const hasChange = (entry: TraceEntry) => STUFFS.some((stuff) => entry.change[stuff]);

function lineOf(entry: TraceEntry): LogLine {
  const { ingredient, effect, outcome, change } = entry;
  const onlyCounts = effect?.results.every((result) => wordForResult(result).onlyMovesCounts) ?? false;
  const isIdle = outcome === 'ran' && onlyCounts && !hasChange(entry);
  return {
    ingredient: ingredient.id,
    name: ingredient.name,
    ...(ingredient.hook !== undefined && { hook: ingredient.hook }),
    trigger: effect?.trigger ?? null,
    outcome,
    change,
    needed: outcome === 'condition failed' && effect?.condition ? describeCondition(effect.condition) : null,
    isIdle,
    hasRun: outcome === 'base' || (outcome === 'ran' && !isIdle),
    times: 1,
  };
}

/** Five charms look in at every card and stir, so they speak up only when they act, or miss their moment at the end. */
function isWorthALine(entry: TraceEntry): boolean {
  const { ingredient, effect, outcome } = entry;
  if (outcome === 'base') return hasChange(entry);
  return (
    ingredient.hook === undefined || lineOf(entry).hasRun || effect?.trigger === 'brew' || effect?.trigger === 'fire'
  );
}

export function logLines(trace: readonly TraceEntry[]): LogLine[] {
  const lines = trace.filter(isWorthALine).map(lineOf);
  return lines.length <= LONGEST_RUN ? lines : runsOf(lines).map(({ item, times }) => ({ ...item, times }));
}
