/** Runs effects on the working copy of a mix that one action owns. */
import type { Counts, Measure, Result, Trigger } from '#components/effects/language.ts';
import type { Mix, TraceEntry, WaitingEffect } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { gain, lose, turn } from './amounts.ts';
import { measureOf, meets, tasteOf } from './taste.ts';
import { openLine, recordChange, type TraceLine } from './trace.ts';

/** An action that applies more results than this boils over. */
export const MAX_RESULTS_PER_ACTION = 10_000;

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };
export type DraftEffect = Mutable<WaitingEffect>;

export interface Draft extends Mutable<Mix> {
  ingredients: IngredientDef[];
  waiting: DraftEffect[];
  readonly running: Set<DraftEffect>;
  readonly trace: TraceLine[];
  resultsApplied: number;
}

export function hasBoiledOver(draft: Draft): boolean {
  return draft.resultsApplied > MAX_RESULTS_PER_ACTION;
}

export function waitingFor(draft: Draft, trigger: Trigger): DraftEffect[] {
  return draft.waiting.filter(({ effect }) => effect.trigger === trigger);
}

export function setCounts(draft: Draft, line: TraceLine, counts: Counts): void {
  recordChange(line, draft.counts, counts);
  draft.counts = counts;
}

/** Early effects first, then the rest, each in order of arrival. */
export function runGroup(draft: Draft, group: readonly DraftEffect[]): void {
  for (const member of group) if (member.effect.early) runEffect(draft, member);
  for (const member of group) if (!member.effect.early) runEffect(draft, member);
}

function runEffect(draft: Draft, member: DraftEffect): void {
  if (hasBoiledOver(draft)) return;
  const { ingredient, effect } = member;
  const outcome = outcomeOf(draft, member);
  const line = openLine(draft.trace, { ingredient, effect, outcome, depth: draft.running.size });
  if (outcome !== 'ran') return;
  if (member.usesLeft !== null) member.usesLeft--;
  draft.running.add(member);
  applyResults(draft, line, effect.results);
  draft.running.delete(member);
}

function outcomeOf(draft: Draft, member: DraftEffect): TraceEntry['outcome'] {
  const { condition } = member.effect;
  if (member.usesLeft === 0) return 'no uses left';
  if (draft.running.has(member)) return 'already running';
  if (condition !== null && !meets(tasteOf(draft), condition)) return 'condition failed';
  return 'ran';
}

function applyResults(draft: Draft, line: TraceLine, results: readonly Result[]): void {
  for (const result of results) {
    draft.resultsApplied++;
    if (hasBoiledOver(draft)) return;
    applyResult(draft, line, result);
  }
}

function applyResult(draft: Draft, line: TraceLine, result: Result): void {
  switch (result.kind) {
    case 'gain':
      return setCounts(draft, line, gain(draft.counts, result.amounts, multiplier(draft, result.per)));
    case 'lose':
      return setCounts(draft, line, lose(draft.counts, result.amounts, multiplier(draft, result.per)));
    case 'turn':
      return setCounts(draft, line, turn(draft.counts, result.from, result.into, result.all));
    case 'repeat': {
      const rounds = result.times * multiplier(draft, result.per);
      for (let round = 0; round < rounds && !hasBoiledOver(draft); round++) applyResults(draft, line, result.results);
      return;
    }
    case 'while':
      while (!hasBoiledOver(draft) && meets(tasteOf(draft), result.condition))
        applyResults(draft, line, result.results);
      return;
    case 'trigger':
      return runGroup(draft, waitingFor(draft, result.trigger));
    case 'echo':
      return setCounts(draft, line, gain(draft.counts, draft.ingredients.at(-2)?.base ?? []));
    case 'keepStir':
      for (const member of waitingFor(draft, 'stir')) member.lasting = true;
      return;
    case 'refire':
      draft.fired = false;
      return;
    case 'bottle':
      draft.bottles++;
      return;
    case 'earn':
      draft.coins += result.coins;
      return;
  }
}

function multiplier(draft: Draft, per: Measure | null): number {
  return per === null ? 1 : measureOf(tasteOf(draft), per);
}
