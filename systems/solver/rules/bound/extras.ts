/** The most spare bottles and coins that a recipe can end with: those of its start, and all that effects can add. */
import { COINS, SPARE_BOTTLES } from '#systems/solver/rules/pot.ts';
import { ENDLESS } from './flows.ts';
import { type DeckProfile, waitingAtStart } from './profile.ts';
import { loosestLimits, runsOf } from './runs.ts';

export interface Extras {
  readonly spareBottles: number;
  readonly coins: number;
}

/** Null if there may be no limit. */
export function mostExtras(deckProfile: DeckProfile): Extras | null {
  const { start } = deckProfile.deck;
  const profiles = [...deckProfile.byCard.flat(), ...waitingAtStart(deckProfile)];
  const effects = profiles.map((profile) => ({ profile, cap: Math.min(profile.uses, profile.runCaps[0]) }));
  const limits = loosestLimits({ isFired: false, endsUnfired: true, fewestUnique: 0 }, effects);
  let spareBottles = start[SPARE_BOTTLES];
  let coins = start[COINS];
  for (const { profile, cap } of effects) {
    const runs = runsOf(profile, cap, limits);
    spareBottles += runs * profile.sideEffects.bottle;
    coins += runs * profile.sideEffects.earn;
  }
  return spareBottles + coins < ENDLESS ? { spareBottles, coins } : null;
}
