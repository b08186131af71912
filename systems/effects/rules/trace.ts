/** Writes the log of one action, keeping it short even when effects run away. */
import { type Counts, type Stuff, STUFFS } from '#components/effects/language.ts';
import type { TraceEntry } from '#components/effects/mix.ts';

/** Past this many lines, a repeat of an earlier line is folded into it, so the changes still sum up. */
export const TRACE_LINES_BEFORE_FOLDING = 100;

export interface TraceLine extends TraceEntry {
  readonly change: Partial<Record<Stuff, number>>;
}

export function openLine(trace: TraceLine[], entry: Omit<TraceEntry, 'change'>): TraceLine {
  if (trace.length >= TRACE_LINES_BEFORE_FOLDING) {
    const earlier = trace.findLast(
      (line) => line.effect === entry.effect && line.ingredient === entry.ingredient && line.outcome === entry.outcome,
    );
    if (earlier !== undefined) return earlier;
  }
  const { ingredient, effect, outcome, depth } = entry;
  const line = { ingredient, effect, outcome, depth, change: {} };
  trace.push(line);
  return line;
}

export function recordChange(line: TraceLine, before: Counts, after: Counts): void {
  for (const stuff of STUFFS) {
    if (after[stuff] === before[stuff]) continue;
    const change = (line.change[stuff] ?? 0) + after[stuff] - before[stuff];
    if (change === 0) delete line.change[stuff];
    else line.change[stuff] = change;
  }
}
