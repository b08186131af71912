/**
 * An upper bound on the potency that a state can still reach. The engines that a recipe goes on to add, its engine set,
 * set the prices, and at those prices all else simply adds up: the pot, the engine set and the best other cards that fit.
 */
import { MAX_COUNT } from '#components/effects/language.ts';
import { HAND, INGREDIENT_COUNT, type Pot } from '#systems/solver/rules/pot.ts';
import type { Candidate } from './candidates.ts';
import { type CardSet, sizeOf } from './card-set.ts';
import { Estimator } from './estimate.ts';
import { PARTS_PER_POTENCY } from './flows.ts';
import type { DeckProfile } from './profile.ts';
import { type Scenario, ScenarioCache } from './scenario.ts';

export class Bound {
  /** How many times it has added up a pot. */
  sums = 0;
  private readonly profile: DeckProfile;
  private readonly scenarios: ScenarioCache;
  private readonly estimator: Estimator;

  constructor(profile: DeckProfile) {
    this.profile = profile;
    this.scenarios = new ScenarioCache(profile);
    this.estimator = new Estimator(profile);
  }

  /** How many scenarios, estimates and valuations it keeps. */
  get size(): number {
    return this.scenarios.size + this.estimator.made;
  }

  /** What is left, for this pot, of the candidates of an earlier one. `added` is the card added since, or no card. */
  narrow(candidates: readonly Candidate[], added: CardSet, pot: Pot, needed: number): Candidate[] {
    const waiting = this.scenarios.of(pot, false);
    let waitingUnfired: Scenario | undefined;
    const left: Candidate[] = [];
    for (let index = 0; index < candidates.length; index++) {
      const { engineSet, endsUnfired, cards, upperBound } = candidates[index];
      if ((cards & added) !== added || upperBound < needed) continue;
      const scenario = endsUnfired ? (waitingUnfired ??= this.scenarios.of(pot, true)) : waiting;
      const candidate = this.check(pot, scenario, engineSet & ~added, cards & pot[HAND], needed);
      if (candidate !== null) left.push(candidate);
    }
    return left;
  }

  /** Every relaxation must allow the potency needed, each in at least one of its cases. Null if one does not. */
  private check(pot: Pot, waiting: Scenario, engineSet: CardSet, hand: CardSet, needed: number): Candidate | null {
    const ingredients = pot[INGREDIENT_COUNT];
    const room = this.profile.capacity - ingredients - sizeOf(engineSet);
    const scenario = this.scenarios.withEngines(waiting, engineSet, ingredients);
    const model = scenario.modelFor(this.profile.needsPurity ? scenario.fewestUniqueIn(pot) : 0);
    if (model === null) return null;

    const neededParts = needed * PARTS_PER_POTENCY;
    let leastParts = MAX_COUNT * PARTS_PER_POTENCY;
    let cards = hand;
    for (let relaxation = 0; relaxation < model.relaxations.length; relaxation++) {
      const estimates = model.estimatesBy(relaxation, this.estimator);
      let mostParts = 0;
      let usefulCards = engineSet;
      for (let index = 0; index < estimates.length; index++) {
        const estimate = estimates[index];
        const valuation = this.estimator.valuationOf(estimate, ingredients);
        const ofCards = valuation.valueOfCards(engineSet) + valuation.valueOfBest(cards, room);
        const parts = estimate.fromTurns + valuation.valueOfPot(pot) + ofCards;
        if (parts >= neededParts) usefulCards |= valuation.nearlyBest(cards, room, parts - neededParts);
        mostParts = Math.max(mostParts, parts);
      }
      this.sums += estimates.length;
      if (mostParts < neededParts) return null;
      leastParts = Math.min(leastParts, mostParts);
      cards = usefulCards;
    }
    return {
      engineSet,
      endsUnfired: waiting.assumption.endsUnfired,
      cards,
      upperBound: Math.floor(leastParts / PARTS_PER_POTENCY),
      needed,
    };
  }
}
