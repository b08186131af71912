/** What the solver can be asked in play. */
import type { Content } from '#components/core/content.ts';
import type { Attempt } from '#components/desk/shapes.ts';
import type { Move } from '#components/effects/mix.ts';
import type { Performance, Problem } from '#components/orders/shapes.ts';
import { hintFor } from '#systems/desk/rules/index.ts';
import { ADVICE_BUDGET, advise, mostPotent, nextMove, rate } from '#systems/orders/rules/index.ts';

export function questionsAbout(content: Content) {
  return {
    advise: (problem: Problem) => advise(problem, content, ADVICE_BUDGET),
    mostPotent: (problem: Problem) => mostPotent(problem, content, ADVICE_BUDGET),
    nextMove: (problem: Problem, made: readonly Move[]) => nextMove(problem, made, content, ADVICE_BUDGET),
    rate: (performance: Performance) => rate(performance, content, ADVICE_BUDGET),
    talismanHint: (attempt: Attempt) => hintFor(attempt),
  };
}

export type Questions = ReturnType<typeof questionsAbout>;
