/** Keeps one outlook for each set of engines, so that each is priced once however many states share it. */
import { FIRED, INGREDIENT_COUNT, LENGTH, NONE, type Pot, USES_LEFT, WAITING_WORDS } from '#rules/solver/pot.ts';
import type { Estimate, Estimator } from './estimate.ts';
import { type Activity, activitiesOf, type Reading, readingsOf } from './exchanges.ts';
import type { DeckProfile, Profile } from './profile.ts';
import { type Chances, chancesOf, type Member } from './runs.ts';

export class Outlook {
  readonly members: readonly Member[];
  readonly isFired: boolean;
  readonly readings: readonly Reading[];
  /** The outlooks with one more engine, by its member key. */
  readonly larger = new Map<number, Outlook>();
  private readonly chances: Chances;
  private readonly activities: readonly Activity[];
  private readonly estimates: Estimate[][] = [];

  constructor(members: readonly Member[], isFired: boolean) {
    this.members = members;
    this.isFired = isFired;
    this.chances = chancesOf(members, isFired);
    this.activities = activitiesOf(members, this.chances);
    this.readings = readingsOf(this.activities);
  }

  /** Made when first needed, as most outlooks never need their later readings. */
  estimatesBy(reading: number, estimator: Estimator): readonly Estimate[] {
    return (this.estimates[reading] ??= estimator.estimatesOf(this.activities, this.chances, this.readings[reading]));
  }
}

export class Outlooks {
  private readonly profile: DeckProfile;
  private readonly known = new Map<string, Outlook>();
  private readonly unfired = new Outlook([], false);
  private readonly fired = new Outlook([], true);

  constructor(profile: DeckProfile) {
    this.profile = profile;
  }

  get size(): number {
    return this.known.size;
  }

  /** For the engines that wait in the pot. */
  of(pot: Pot): Outlook {
    const { deck, byEffect } = this.profile;
    let outlook = pot[FIRED] === 1 ? this.fired : this.unfired;
    for (let at = deck.firstWaiting; at < pot[LENGTH]; at += WAITING_WORDS) {
      const profile = byEffect[pot[at]];
      if (!profile.isEngine) continue;
      const uses = pot[at + USES_LEFT] === NONE ? profile.uses : pot[at + USES_LEFT];
      outlook = this.withEngine(outlook, profile, Math.min(uses, profile.openings[pot[INGREDIENT_COUNT]]));
    }
    return outlook;
  }

  /** With the engines of a card that is yet to be added to a pot of so many ingredients. */
  withCard(start: Outlook, card: number, ingredients: number): Outlook {
    const profiles = this.profile.byCard[card];
    let outlook = start;
    for (let index = 0; index < profiles.length; index++) {
      const profile = profiles[index];
      if (!profile.isEngine) continue;
      outlook = this.withEngine(outlook, profile, Math.min(profile.uses, profile.openings[ingredients + 1]));
    }
    return outlook;
  }

  private withEngine(outlook: Outlook, profile: Profile, limit: number): Outlook {
    if (limit === 0) return outlook;
    return outlook.larger.get(this.keyOf(profile, limit)) ?? this.link(outlook, { profile, limit });
  }

  private link(smaller: Outlook, member: Member): Outlook {
    const members = [...smaller.members, member].sort((a, b) => a.profile.id - b.profile.id || a.limit - b.limit);
    const name = `${smaller.isFired} ${members.map(({ profile, limit }) => this.keyOf(profile, limit)).join()}`;
    const outlook = this.known.get(name) ?? new Outlook(members, smaller.isFired);
    this.known.set(name, outlook);
    smaller.larger.set(this.keyOf(member.profile, member.limit), outlook);
    return outlook;
  }

  private keyOf({ id }: Profile, limit: number): number {
    return limit * this.profile.byEffect.length + id;
  }
}
