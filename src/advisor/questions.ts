/** What the solver can be asked in play. */
import type { Content } from '#components/data/content.ts';
import type { Move } from '#components/data/mix.ts';
import type { Performance, Problem } from '#components/data/orders.ts';
import type { Attempt } from '#components/data/talisman.ts';
import { ADVICE_BUDGET, advise, mostPotent, nextMove, rate } from '#rules/advice.ts';
import { hintFor } from '#rules/talisman/hint.ts';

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
