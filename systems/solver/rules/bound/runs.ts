/** The most times that each effect can still run, given the others. */
import { ENDLESS } from './flows.ts';
import { NO_SOURCES } from './needs.ts';
import type { Profile } from './profile.ts';

/** An effect that waits or is yet to be added, and a limit to its runs that holds whatever else is in the pot. */
export interface Member {
  readonly profile: Profile;
  readonly limit: number;
}

/** What is taken as given of the pot and of the rest of the recipe. */
export interface Premise {
  readonly isFired: boolean;
  /** Whether the last brew runs an effect that `rewardsUnfired`. Every recipe falls under one case or the other. */
  readonly endsUnfired: boolean;
  /** The pot will never hold fewer different flavors. */
  readonly fewestUnique: number;
}

export interface Chances extends Omit<Premise, 'isFired'> {
  /** The most times that the cauldron can yet be fired, and that effects can trigger `fire` and `brew`. */
  readonly firings: number;
  readonly fireTriggers: number;
  readonly brewTriggers: number;
  readonly staysFired: boolean;
  readonly greeters: readonly Member[];
}

const NO_LIMITS = { firings: ENDLESS, fireTriggers: ENDLESS, brewTriggers: ENDLESS };
/** Counts that still grow after so many rounds are taken to be in a loop. */
const MOST_ROUNDS = 8;

export function runsOf(profile: Profile, limit: number, chances: Chances): number {
  const { firings, fireTriggers, brewTriggers, endsUnfired, fewestUnique } = chances;
  const { trigger, lasting } = profile.effect;
  if (profile.mostUnique < fewestUnique) return 0;
  if (trigger === 'fire') return Math.min(limit, fireTriggers + (lasting ? firings : Math.min(1, firings)));
  if (trigger !== 'brew') return limit;
  return Math.min(limit, brewTriggers + Number(endsUnfired || !profile.rewardsUnfired));
}

/** Null if the premise cannot be: a pot ends unfired only if a `refire` undoes every firing. */
export function chancesGiven(premise: Premise, members: readonly Member[]): Chances | null {
  const chances = mostChances(premise, members);
  if (!premise.endsUnfired || chances.firings === ENDLESS) return chances;
  return chances.firings === 0 ? null : { ...chances, firings: chances.firings - 1 };
}

/** Effects give each other chances to run, so this counts again until nothing changes. */
export function mostChances({ isFired, endsUnfired, fewestUnique }: Premise, members: readonly Member[]): Chances {
  const greeters = members.filter(({ profile }) => profile.greets !== NO_SOURCES || profile.echoesCardsOnce);
  const firings = isFired ? 0 : 1;
  const own = { firings, fireTriggers: 0, brewTriggers: 0, staysFired: false, endsUnfired, fewestUnique, greeters };
  let chances: Chances = own;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = { ...own };
    for (const { profile, limit } of members) {
      const runs = runsOf(profile, limit, chances);
      const { refire, fire, brew } = profile.deeds;
      next.firings = Math.min(ENDLESS, next.firings + runs * refire);
      next.fireTriggers = Math.min(ENDLESS, next.fireTriggers + runs * fire);
      next.brewTriggers = Math.min(ENDLESS, next.brewTriggers + runs * brew);
    }
    if (totalOf(next) === totalOf(chances)) return { ...next, staysFired: next.firings === 0 };
    chances = next;
  }
  return { ...own, ...NO_LIMITS };
}

function totalOf({ firings, fireTriggers, brewTriggers }: Chances): number {
  return firings + fireTriggers + brewTriggers;
}
