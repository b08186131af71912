/** How few flavors a pot can come to hold, given all that may yet be taken out of it. */
import { STUFFS } from '#components/effects/language.ts';
import { FIRST_FLAVOR, LAST_FLAVOR, type Pot } from '#systems/solver/rules/pot.ts';
import { SEVERAL } from './needs.ts';
import { type Chances, type Member, runsOf } from './runs.ts';

/** The most that can yet be taken out of the pot. */
export interface Drain {
  /** By word. */
  readonly named: readonly number[];
  /** As `any` or `dominant`. */
  readonly unnamed: number;
}

export function drainOf(members: readonly Member[], chances: Chances): Drain {
  const named = STUFFS.map(() => 0);
  let unnamed = 0;
  for (const { profile, limit } of members) {
    const runs = runsOf(profile, limit, chances);
    for (const { amounts, times } of profile.takings) {
      for (const { word, count } of amounts.named) named[word] += count * times * runs;
      unnamed += (amounts.any + amounts.dominant) * times * runs;
    }
  }
  return { named, unnamed };
}

export function fewestUniqueIn(pot: Pot, { named, unnamed }: Drain): number {
  let left = 0;
  let fullest = 0;
  for (let word = FIRST_FLAVOR; word <= LAST_FLAVOR; word++) {
    const count = Math.max(0, pot[word] - named[word]);
    left += count;
    fullest = Math.max(fullest, count);
  }
  if (left <= unnamed) return 0;
  return left - fullest <= unnamed ? 1 : SEVERAL;
}
