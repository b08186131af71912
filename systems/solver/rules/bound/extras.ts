/** The most spare bottles and coins that a recipe can end with: those of its start, and all that effects can add. */
import { COINS, LENGTH, SPARE_BOTTLES, WAITING_WORDS } from '#systems/solver/rules/pot.ts';
import { ENDLESS } from './flows.ts';
import type { DeckProfile } from './profile.ts';
import { mostChances, runsOf } from './runs.ts';

export interface Extras {
  readonly spareBottles: number;
  readonly coins: number;
}

/** Null if there may be no limit. */
export function mostExtras({ deck: { start, firstWaiting }, byEffect, byCard }: DeckProfile): Extras | null {
  const profiles = byCard.flat();
  for (let at = firstWaiting; at < start[LENGTH]; at += WAITING_WORDS) profiles.push(byEffect[start[at]]);
  const members = profiles.map((profile) => ({ profile, limit: Math.min(profile.uses, profile.openings[0]) }));
  const chances = mostChances({ isFired: false, endsUnfired: true, fewestUnique: 0 }, members);
  let spareBottles = start[SPARE_BOTTLES];
  let coins = start[COINS];
  for (const { profile, limit } of members) {
    const runs = runsOf(profile, limit, chances);
    spareBottles += runs * profile.deeds.bottle;
    coins += runs * profile.deeds.earn;
  }
  return spareBottles + coins < ENDLESS ? { spareBottles, coins } : null;
}
