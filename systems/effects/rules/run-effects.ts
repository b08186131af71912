/** Runs effects on the working copy of a mix that one action owns. */
import type { Counts, Effect, Result, Trigger } from '#components/effects/language.ts';
import type { Mix, Taste, TraceEntry, WaitingEffect } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { gain } from './amounts.ts';
import type { EffectTarget } from './effect-target.ts';
import { tasteOf } from './taste.ts';
import { openLine, recordChange, type TraceLine } from './trace.ts';
import { meets } from './words/conditions.ts';
import { wordForResult } from './words/results.ts';

/** An action that applies more results than this boils over. */
export const MAX_RESULTS_PER_ACTION = 10_000;

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };
type DraftEffect = Mutable<WaitingEffect>;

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

/** Where an effect runs among those of its trigger: the early ones are 0, and the late ones 2. */
export const turnOf = ({ early, late }: Pick<Effect, 'early' | 'late'>): number => 1 - Number(early) + Number(late);

/** The sort is stable, so those of one turn keep their order of arrival. */
export function runGroup(draft: Draft, group: readonly DraftEffect[]): void {
  for (const member of group.toSorted((one, other) => turnOf(one.effect) - turnOf(other.effect)))
    runEffect(draft, member);
}

function runEffect(draft: Draft, member: DraftEffect): void {
  if (hasBoiledOver(draft)) return;
  const { ingredient, effect } = member;
  const outcome = outcomeOf(draft, member);
  const line = openLine(draft.trace, { ingredient, effect, outcome, depth: draft.running.size });
  if (outcome !== 'ran') return;
  if (member.usesLeft !== null) member.usesLeft--;
  draft.running.add(member);
  new DraftTarget(draft, line).apply(effect.results);
  draft.running.delete(member);
}

function outcomeOf(draft: Draft, member: DraftEffect): TraceEntry['outcome'] {
  const { condition } = member.effect;
  if (member.usesLeft === 0) return 'no uses left';
  if (draft.running.has(member)) return 'already running';
  if (condition !== null && !meets(tasteOf(draft), condition)) return 'condition failed';
  return 'ran';
}

/** The draft as one running effect acts on it. Changes go to that effect's line of the trace. */
class DraftTarget implements EffectTarget {
  private readonly draft: Draft;
  private readonly line: TraceLine;

  constructor(draft: Draft, line: TraceLine) {
    this.draft = draft;
    this.line = line;
  }

  taste(): Taste {
    return tasteOf(this.draft);
  }

  setCounts(counts: Counts): void {
    setCounts(this.draft, this.line, counts);
  }

  apply(results: readonly Result[]): void {
    for (const result of results) {
      this.draft.resultsApplied++;
      if (this.hasBoiledOver()) return;
      wordForResult(result).run(result, this);
    }
  }

  hasBoiledOver(): boolean {
    return hasBoiledOver(this.draft);
  }

  trigger(trigger: Trigger): void {
    runGroup(this.draft, waitingFor(this.draft, trigger));
  }

  echo(): void {
    this.setCounts(gain(this.draft.counts, this.draft.ingredients.at(-2)?.base ?? []));
  }

  keepStir(): void {
    for (const member of waitingFor(this.draft, 'stir')) member.lasting = true;
  }

  refire(): void {
    this.draft.fired = false;
  }

  addBottle(): void {
    this.draft.bottles++;
  }

  earn(coins: number): void {
    this.draft.coins += coins;
  }
}
