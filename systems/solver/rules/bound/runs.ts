/** The most times that each effect can still run, given the others. */
import { ENDLESS } from './flows.ts';
import type { Profile } from './profile.ts';
import { NO_SOURCES } from './requirements.ts';

/** An effect that waits or is yet to be added, and a cap on its runs that holds whatever else is in the pot. */
export interface ActiveEffect {
  readonly profile: Profile;
  readonly cap: number;
}

/** What is taken as given of the pot and of the rest of the recipe. */
export interface Assumption {
  readonly isFired: boolean;
  /** Whether the last brew runs an effect that `rewardsUnfired`. Every recipe falls under one case or the other. */
  readonly endsUnfired: boolean;
  /** The pot will never hold fewer different flavors. */
  readonly fewestUnique: number;
}

export interface RunLimits extends Omit<Assumption, 'isFired'> {
  /** The most times that the cauldron can yet be fired, and that effects can trigger `fire` and `brew`. */
  readonly firings: number;
  readonly fireTriggers: number;
  readonly brewTriggers: number;
  readonly staysFired: boolean;
  readonly perCardEffects: readonly ActiveEffect[];
}

const NO_LIMITS = { firings: ENDLESS, fireTriggers: ENDLESS, brewTriggers: ENDLESS };
/** Counts that still grow after so many rounds are taken to be in a loop. */
const MOST_ROUNDS = 8;

export function runsOf(profile: Profile, cap: number, limits: RunLimits): number {
  const { firings, fireTriggers, brewTriggers, endsUnfired, fewestUnique } = limits;
  const { trigger, lasting } = profile.effect;
  if (profile.mostUnique < fewestUnique) return 0;
  if (trigger === 'fire') return Math.min(cap, fireTriggers + (lasting ? firings : Math.min(1, firings)));
  if (trigger !== 'brew') return cap;
  return Math.min(cap, brewTriggers + Number(endsUnfired || !profile.rewardsUnfired));
}

/** Null if the assumption cannot be: a pot ends unfired only if a `refire` undoes every firing. */
export function limitsGiven(assumption: Assumption, effects: readonly ActiveEffect[]): RunLimits | null {
  const limits = loosestLimits(assumption, effects);
  if (!assumption.endsUnfired || limits.firings === ENDLESS) return limits;
  return limits.firings === 0 ? null : { ...limits, firings: limits.firings - 1 };
}

/** Effects give each other chances to run, so this counts again until nothing changes. */
export function loosestLimits(
  { isFired, endsUnfired, fewestUnique }: Assumption,
  effects: readonly ActiveEffect[],
): RunLimits {
  const perCardEffects = effects.filter(
    ({ profile }) => profile.bonusSources !== NO_SOURCES || profile.echoesCardsOnce,
  );
  const firings = isFired ? 0 : 1;
  const own = {
    firings,
    fireTriggers: 0,
    brewTriggers: 0,
    staysFired: false,
    endsUnfired,
    fewestUnique,
    perCardEffects,
  };
  let limits: RunLimits = own;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = { ...own };
    for (const { profile, cap } of effects) {
      const runs = runsOf(profile, cap, limits);
      const { refire, fire, brew } = profile.sideEffects;
      next.firings = Math.min(ENDLESS, next.firings + runs * refire);
      next.fireTriggers = Math.min(ENDLESS, next.fireTriggers + runs * fire);
      next.brewTriggers = Math.min(ENDLESS, next.brewTriggers + runs * brew);
    }
    if (totalOf(next) === totalOf(limits)) return { ...next, staysFired: next.firings === 0 };
    limits = next;
  }
  return { ...own, ...NO_LIMITS };
}

function totalOf({ firings, fireTriggers, brewTriggers }: RunLimits): number {
  return firings + fireTriggers + brewTriggers;
}
