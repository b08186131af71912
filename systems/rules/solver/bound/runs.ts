/** The most times that each effect can still run, given the others. */
import { ENDLESS } from './flows.ts';
import type { Profile } from './profile.ts';

/** An effect that waits or is yet to be added, and a limit to its runs that holds whatever else is in the pot. */
export interface Member {
  readonly profile: Profile;
  readonly limit: number;
}

/** The most times that the cauldron can yet be fired, and that effects can trigger `fire` and `brew`. */
export interface Chances {
  readonly firings: number;
  readonly fireTriggers: number;
  readonly brewTriggers: number;
}

const NO_LIMITS: Chances = { firings: ENDLESS, fireTriggers: ENDLESS, brewTriggers: ENDLESS };
/** Counts that still grow after so many rounds are taken to be in a loop. */
const MOST_ROUNDS = 8;

export function runsOf(profile: Profile, limit: number, { firings, fireTriggers, brewTriggers }: Chances): number {
  const { trigger, lasting } = profile.effect;
  if (trigger === 'fire') return Math.min(limit, fireTriggers + (lasting ? firings : Math.min(1, firings)));
  return trigger === 'brew' ? Math.min(limit, brewTriggers + 1) : limit;
}

/** Effects give each other chances to run, so this counts again until nothing changes. */
export function chancesOf(members: readonly Member[], isFired: boolean): Chances {
  const ownFirings = isFired ? 0 : 1;
  let chances: Chances = { firings: ownFirings, fireTriggers: 0, brewTriggers: 0 };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = { firings: ownFirings, fireTriggers: 0, brewTriggers: 0 };
    for (const { profile, limit } of members) {
      const runs = runsOf(profile, limit, chances);
      const { refire, fire, brew } = profile.deeds;
      next.firings = Math.min(ENDLESS, next.firings + runs * refire);
      next.fireTriggers = Math.min(ENDLESS, next.fireTriggers + runs * fire);
      next.brewTriggers = Math.min(ENDLESS, next.brewTriggers + runs * brew);
    }
    if (totalOf(next) === totalOf(chances)) return chances;
    chances = next;
  }
  return NO_LIMITS;
}

function totalOf({ firings, fireTriggers, brewTriggers }: Chances): number {
  return firings + fireTriggers + brewTriggers;
}
