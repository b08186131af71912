/**
 * An upper bound on the potency that a state can still reach. The engines that a recipe goes on to add, its engine set,
 * set the prices, and at those prices all else simply adds up: the pot, the engine set and the best other cards that fit.
 */
import { MAX_COUNT } from '#components/effects/language.ts';
import { HAND, INGREDIENT_COUNT, type Pot } from '#systems/solver/rules/pot.ts';
import { type CardSet, sizeOf } from './card-set.ts';
import { Estimator } from './estimate.ts';
import { PARTS_PER_POTENCY } from './flows.ts';
import { type Outlook, Outlooks } from './outlook.ts';
import type { DeckProfile } from './profile.ts';
import type { Prospect } from './prospects.ts';

export class Bound {
  /** How many times it has added up a pot. */
  sums = 0;
  private readonly profile: DeckProfile;
  private readonly outlooks: Outlooks;
  private readonly estimator: Estimator;

  constructor(profile: DeckProfile) {
    this.profile = profile;
    this.outlooks = new Outlooks(profile);
    this.estimator = new Estimator(profile);
  }

  /** How many outlooks, estimates and valuations it keeps. */
  get size(): number {
    return this.outlooks.size + this.estimator.made;
  }

  /** What is left, for this pot, of the prospects of an earlier one. `added` is the card added since, or no card. */
  narrow(prospects: readonly Prospect[], added: CardSet, pot: Pot, needed: number): Prospect[] {
    const waiting = this.outlooks.of(pot, false);
    let waitingUnfired: Outlook | undefined;
    const left: Prospect[] = [];
    for (let index = 0; index < prospects.length; index++) {
      const { engineSet, endsUnfired, cards, reach } = prospects[index];
      if ((cards & added) !== added || reach < needed) continue;
      const outlook = endsUnfired ? (waitingUnfired ??= this.outlooks.of(pot, true)) : waiting;
      const prospect = this.weigh(pot, outlook, engineSet & ~added, cards & pot[HAND], needed);
      if (prospect !== null) left.push(prospect);
    }
    return left;
  }

  /** Every reading must allow the potency needed, each in at least one of its cases. Null if one does not. */
  private weigh(pot: Pot, waiting: Outlook, engineSet: CardSet, hand: CardSet, needed: number): Prospect | null {
    const ingredients = pot[INGREDIENT_COUNT];
    const room = this.profile.capacity - ingredients - sizeOf(engineSet);
    const outlook = this.outlooks.withEngines(waiting, engineSet, ingredients);
    const forecast = outlook.forecastFor(this.profile.needsPurity ? outlook.fewestUniqueIn(pot) : 0);
    if (forecast === null) return null;

    const neededParts = needed * PARTS_PER_POTENCY;
    let leastParts = MAX_COUNT * PARTS_PER_POTENCY;
    let cards = hand;
    for (let reading = 0; reading < forecast.readings.length; reading++) {
      const estimates = forecast.estimatesBy(reading, this.estimator);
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
      endsUnfired: waiting.premise.endsUnfired,
      cards,
      reach: Math.floor(leastParts / PARTS_PER_POTENCY),
      needed,
    };
  }
}
