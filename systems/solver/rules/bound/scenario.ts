/** Keeps one scenario for each assumption and set of engines, so that each is priced once however many states share it. */
import {
  FIRED,
  INGREDIENT_COUNT,
  LENGTH,
  NONE,
  type Pot,
  USES_LEFT,
  WAITING_CELLS,
} from '#systems/solver/rules/pot.ts';
import { type CardSet, firstCardOf, withoutFirst } from './card-set.ts';
import type { Estimate, Estimator } from './estimate.ts';
import { activitiesOf, type Activity, type Relaxation, relaxationsOf } from './exchanges.ts';
import type { DeckProfile, Profile } from './profile.ts';
import { type Drain, drainOf, fewestUniqueIn } from './purity.ts';
import { type ActiveEffect, type Assumption, limitsGiven, loosestLimits, type RunLimits } from './runs.ts';

/** What a set of engines can do. */
export class Model {
  readonly relaxations: readonly Relaxation[];
  private readonly limits: RunLimits;
  private readonly activities: readonly Activity[];
  private readonly estimates: Estimate[][] = [];

  constructor(effects: readonly ActiveEffect[], limits: RunLimits) {
    this.limits = limits;
    this.activities = activitiesOf(effects, limits);
    this.relaxations = relaxationsOf(this.activities);
  }

  /** Made when first needed, as most models never need their later relaxations. */
  estimatesBy(relaxation: number, estimator: Estimator): readonly Estimate[] {
    return (this.estimates[relaxation] ??= estimator.estimatesOf(
      this.activities,
      this.limits,
      this.relaxations[relaxation],
    ));
  }
}

export class Scenario {
  readonly effects: readonly ActiveEffect[];
  readonly assumption: Assumption;
  /** The scenarios with one more engine, by its key. */
  readonly larger = new Map<number, Scenario>();
  private drain: Drain | undefined;
  /** By the fewest different flavors. */
  private readonly models: (Model | null | undefined)[] = [];

  constructor(effects: readonly ActiveEffect[], assumption: Assumption) {
    this.effects = effects;
    this.assumption = assumption;
  }

  fewestUniqueIn(pot: Pot): number {
    this.drain ??= drainOf(this.effects, loosestLimits(this.assumption, this.effects));
    return fewestUniqueIn(pot, this.drain);
  }

  /** Null if the assumption cannot be. */
  modelFor(fewestUnique: number): Model | null {
    const known = this.models[fewestUnique];
    if (known !== undefined) return known;
    const limits = limitsGiven({ ...this.assumption, fewestUnique }, this.effects);
    return (this.models[fewestUnique] = limits && new Model(this.effects, limits));
  }
}

export class ScenarioCache {
  private readonly profile: DeckProfile;
  private readonly known = new Map<string, Scenario>();
  /** With no engine, by whether the pot is fired and then by whether it ends unfired. */
  private readonly bare = [false, true].map((isFired) =>
    [false, true].map((endsUnfired) => new Scenario([], { isFired, endsUnfired, fewestUnique: 0 })),
  );

  constructor(profile: DeckProfile) {
    this.profile = profile;
  }

  get size(): number {
    return this.known.size;
  }

  /** For the engines that wait in the pot. */
  of(pot: Pot, endsUnfired: boolean): Scenario {
    const { deck, byEffect } = this.profile;
    let scenario = this.bare[pot[FIRED]][Number(endsUnfired)];
    for (let at = deck.firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      const profile = byEffect[pot[at]];
      if (!profile.isEngine) continue;
      const uses = pot[at + USES_LEFT] === NONE ? profile.uses : pot[at + USES_LEFT];
      scenario = this.withEngine(scenario, profile, Math.min(uses, profile.runCaps[pot[INGREDIENT_COUNT]]));
    }
    return scenario;
  }

  /** With the engines of cards that are yet to be added to a pot of so many ingredients. */
  withEngines(start: Scenario, engineSet: CardSet, ingredients: number): Scenario {
    let scenario = start;
    for (let rest = engineSet; rest !== 0; rest = withoutFirst(rest)) {
      const profiles = this.profile.byCard[firstCardOf(rest)];
      for (let index = 0; index < profiles.length; index++) {
        const profile = profiles[index];
        if (!profile.isEngine) continue;
        scenario = this.withEngine(scenario, profile, Math.min(profile.uses, profile.runCaps[ingredients + 1]));
      }
    }
    return scenario;
  }

  private withEngine(scenario: Scenario, profile: Profile, cap: number): Scenario {
    if (cap === 0) return scenario;
    return scenario.larger.get(this.keyOf(profile, cap)) ?? this.link(scenario, { profile, cap });
  }

  private link(smaller: Scenario, active: ActiveEffect): Scenario {
    const { assumption } = smaller;
    const effects = [...smaller.effects, active].sort((a, b) => a.profile.id - b.profile.id || a.cap - b.cap);
    const keys = effects.map(({ profile, cap }) => this.keyOf(profile, cap));
    const name = [assumption.isFired, assumption.endsUnfired, ...keys].join();
    const scenario = this.known.get(name) ?? new Scenario(effects, assumption);
    this.known.set(name, scenario);
    smaller.larger.set(this.keyOf(active.profile, active.cap), scenario);
    return scenario;
  }

  private keyOf({ id }: Profile, cap: number): number {
    return cap * this.profile.byEffect.length + id;
  }
}
