/** Keeps one outlook for each premise and set of engines, so that each is priced once however many states share it. */
import {
  FIRED,
  INGREDIENT_COUNT,
  LENGTH,
  NONE,
  type Pot,
  USES_LEFT,
  WAITING_WORDS,
} from '#systems/solver/rules/pot.ts';
import { type CardSet, firstCardOf, withoutFirst } from './card-set.ts';
import type { Estimate, Estimator } from './estimate.ts';
import { activitiesOf, type Activity, type Reading, readingsOf } from './exchanges.ts';
import type { DeckProfile, Profile } from './profile.ts';
import { type Drain, drainOf, fewestUniqueIn } from './purity.ts';
import { type Chances, chancesGiven, type Member, mostChances, type Premise } from './runs.ts';

/** What a set of engines can do. */
export class Forecast {
  readonly readings: readonly Reading[];
  private readonly chances: Chances;
  private readonly activities: readonly Activity[];
  private readonly estimates: Estimate[][] = [];

  constructor(members: readonly Member[], chances: Chances) {
    this.chances = chances;
    this.activities = activitiesOf(members, chances);
    this.readings = readingsOf(this.activities);
  }

  /** Made when first needed, as most forecasts never need their later readings. */
  estimatesBy(reading: number, estimator: Estimator): readonly Estimate[] {
    return (this.estimates[reading] ??= estimator.estimatesOf(this.activities, this.chances, this.readings[reading]));
  }
}

export class Outlook {
  readonly members: readonly Member[];
  readonly premise: Premise;
  /** The outlooks with one more engine, by its member key. */
  readonly larger = new Map<number, Outlook>();
  private drain: Drain | undefined;
  /** By the fewest different flavors. */
  private readonly forecasts: (Forecast | null | undefined)[] = [];

  constructor(members: readonly Member[], premise: Premise) {
    this.members = members;
    this.premise = premise;
  }

  fewestUniqueIn(pot: Pot): number {
    this.drain ??= drainOf(this.members, mostChances(this.premise, this.members));
    return fewestUniqueIn(pot, this.drain);
  }

  /** Null if the premise cannot be. */
  forecastFor(fewestUnique: number): Forecast | null {
    const known = this.forecasts[fewestUnique];
    if (known !== undefined) return known;
    const chances = chancesGiven({ ...this.premise, fewestUnique }, this.members);
    return (this.forecasts[fewestUnique] = chances && new Forecast(this.members, chances));
  }
}

export class Outlooks {
  private readonly profile: DeckProfile;
  private readonly known = new Map<string, Outlook>();
  /** With no engine, by whether the pot is fired and then by whether it ends unfired. */
  private readonly bare = [false, true].map((isFired) =>
    [false, true].map((endsUnfired) => new Outlook([], { isFired, endsUnfired, fewestUnique: 0 })),
  );

  constructor(profile: DeckProfile) {
    this.profile = profile;
  }

  get size(): number {
    return this.known.size;
  }

  /** For the engines that wait in the pot. */
  of(pot: Pot, endsUnfired: boolean): Outlook {
    const { deck, byEffect } = this.profile;
    let outlook = this.bare[pot[FIRED]][Number(endsUnfired)];
    for (let at = deck.firstWaiting; at < pot[LENGTH]; at += WAITING_WORDS) {
      const profile = byEffect[pot[at]];
      if (!profile.isEngine) continue;
      const uses = pot[at + USES_LEFT] === NONE ? profile.uses : pot[at + USES_LEFT];
      outlook = this.withEngine(outlook, profile, Math.min(uses, profile.openings[pot[INGREDIENT_COUNT]]));
    }
    return outlook;
  }

  /** With the engines of cards that are yet to be added to a pot of so many ingredients. */
  withEngines(start: Outlook, engineSet: CardSet, ingredients: number): Outlook {
    let outlook = start;
    for (let rest = engineSet; rest !== 0; rest = withoutFirst(rest)) {
      const profiles = this.profile.byCard[firstCardOf(rest)];
      for (let index = 0; index < profiles.length; index++) {
        const profile = profiles[index];
        if (!profile.isEngine) continue;
        outlook = this.withEngine(outlook, profile, Math.min(profile.uses, profile.openings[ingredients + 1]));
      }
    }
    return outlook;
  }

  private withEngine(outlook: Outlook, profile: Profile, limit: number): Outlook {
    if (limit === 0) return outlook;
    return outlook.larger.get(this.keyOf(profile, limit)) ?? this.link(outlook, { profile, limit });
  }

  private link(smaller: Outlook, member: Member): Outlook {
    const { premise } = smaller;
    const members = [...smaller.members, member].sort((a, b) => a.profile.id - b.profile.id || a.limit - b.limit);
    const keys = members.map(({ profile, limit }) => this.keyOf(profile, limit));
    const name = [premise.isFired, premise.endsUnfired, ...keys].join();
    const outlook = this.known.get(name) ?? new Outlook(members, premise);
    this.known.set(name, outlook);
    smaller.larger.set(this.keyOf(member.profile, member.limit), outlook);
    return outlook;
  }

  private keyOf({ id }: Profile, limit: number): number {
    return limit * this.profile.byEffect.length + id;
  }
}
