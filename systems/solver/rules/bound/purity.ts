/** How few flavors a pot can come to hold, given all that may yet be taken out of it. */
import { STUFFS } from '#components/effects/language.ts';
import { FIRST_FLAVOR, LAST_FLAVOR, type Pot } from '#systems/solver/rules/pot.ts';
import { SEVERAL } from './requirements.ts';
import { type ActiveEffect, type RunLimits, runsOf } from './runs.ts';

/** The most that can yet be taken out of the pot. */
export interface Drain {
  /** By cell. */
  readonly named: readonly number[];
  /** As `any` or `dominant`. */
  readonly unnamed: number;
}

export function drainOf(effects: readonly ActiveEffect[], limits: RunLimits): Drain {
  const named = STUFFS.map(() => 0);
  let unnamed = 0;
  for (const { profile, cap } of effects) {
    const runs = runsOf(profile, cap, limits);
    for (const { amounts, times } of profile.losses) {
      for (const { cell, count } of amounts.named) named[cell] += count * times * runs;
      unnamed += (amounts.any + amounts.dominant) * times * runs;
    }
  }
  return { named, unnamed };
}

export function fewestUniqueIn(pot: Pot, { named, unnamed }: Drain): number {
  let left = 0;
  let fullest = 0;
  for (let cell = FIRST_FLAVOR; cell <= LAST_FLAVOR; cell++) {
    const count = Math.max(0, pot[cell] - named[cell]);
    left += count;
    fullest = Math.max(fullest, count);
  }
  if (left <= unnamed) return 0;
  return left - fullest <= unnamed ? 1 : SEVERAL;
}
