/** Who leads a contest. */
import { type Entrant, ENTRANTS, type Scores } from '#components/festivals/shapes.ts';

export function totalsOf(rounds: readonly { readonly scores: Scores }[]): Scores {
  const totalOf = (entrant: Entrant) => rounds.reduce((sum, { scores }) => sum + scores[entrant], 0);
  return { keeper: totalOf('keeper'), rival: totalOf('rival'), guest: totalOf('guest') };
}

/** The winner first. The keeper wins a tie, so that a posted score is one to reach, like any mark. */
export const standingsOf = (totals: Scores): Entrant[] =>
  ENTRANTS.toSorted((first, second) => totals[second] - totals[first]);

export const placeOf = (totals: Scores): number => standingsOf(totals).indexOf('keeper') + 1;
