/** What every card and waiting effect is worth at most, at one set of prices. What turns gain is left out. */
import {
  LAST_FLAVOR,
  LATEST_BASE,
  LENGTH,
  NONE,
  type Pot,
  POTENCY,
  USES_LEFT,
  WAITING_CELLS,
} from '#systems/solver/rules/pot.ts';
import { type CardSet, firstCardOf, withoutFirst } from './card-set.ts';
import { EchoValues } from './echo-values.ts';
import { highestFlavorPrice, priceOf, type Prices } from './prices.ts';
import type { DeckProfile, Profile } from './profile.ts';
import { NO_SOURCES } from './requirements.ts';
import { type RunLimits, runsOf } from './runs.ts';

export class Valuation {
  private readonly prices: Prices;
  private readonly firstWaiting: number;
  /** These two are by effect. */
  private readonly valuesPerRun: number[] = [];
  private readonly waitingRuns: number[] = [];
  private readonly echoesOfBases: readonly number[];
  private readonly cardValues: number[] = [];
  /** The cards with no engine, the most valuable first. */
  private readonly ranking: number[] = [];

  constructor(profile: DeckProfile, prices: Prices, limits: RunLimits, ingredients: number) {
    const { deck, byEffect, byCard, engineCards } = profile;
    this.prices = prices;
    this.firstWaiting = deck.firstWaiting;
    const highest = highestFlavorPrice(prices);
    const baseValues = deck.bases.map((base) => priceOf(base, prices, highest));
    const echoes = new EchoValues(profile, limits.perCardEffects, baseValues, profile.capacity - ingredients);
    this.echoesOfBases = baseValues.map((_, base) => echoes.echoesOfBase(base));
    for (const own of byEffect) {
      this.valuesPerRun.push(valueOfFlatGains(own, prices, highest) + echoes.echoesOfRun(own));
      this.waitingRuns.push(runsFrom(ingredients, own, limits));
    }
    for (const [card, { base, source }] of deck.cards.entries()) {
      let value = baseValues[base] + this.echoesOfBases[base];
      for (const perCard of limits.perCardEffects) value += this.sourceBonus(perCard.profile, source);
      for (const own of byCard[card]) {
        value += this.valuesPerRun[own.id] * Math.min(own.uses, runsFrom(ingredients + 1, own, limits));
        // Its bonus was counted above, but its own card does not set it off.
        if (own.runCaps[ingredients + 1] > 0) value -= this.sourceBonus(own, source);
      }
      this.cardValues.push(value);
      if ((engineCards & (1 << card)) === 0) this.ranking.push(card);
    }
    this.ranking.sort((a, b) => this.cardValues[b] - this.cardValues[a]);
  }

  valueOfPot(pot: Pot): number {
    const { prices, valuesPerRun, waitingRuns } = this;
    let value = pot[LATEST_BASE] === NONE ? 0 : this.echoesOfBases[pot[LATEST_BASE]];
    for (let cell = POTENCY; cell <= LAST_FLAVOR; cell++) value += prices[cell] * pot[cell];
    for (let at = this.firstWaiting; at < pot[LENGTH]; at += WAITING_CELLS) {
      const runs = waitingRuns[pot[at]];
      const usesLeft = pot[at + USES_LEFT];
      value += valuesPerRun[pot[at]] * (usesLeft === NONE ? runs : Math.min(runs, usesLeft));
    }
    return value;
  }

  valueOfCards(cards: CardSet): number {
    let value = 0;
    for (let rest = cards; rest !== 0; rest = withoutFirst(rest)) value += this.cardValues[firstCardOf(rest)];
    return value;
  }

  /** The most that so many of the hand's cards with no engine add. */
  valueOfBest(hand: CardSet, room: number): number {
    const { ranking, cardValues } = this;
    let value = 0;
    for (let rank = 0, left = room; left > 0 && rank < ranking.length; rank++) {
      if ((hand & (1 << ranking[rank])) === 0) continue;
      value += cardValues[ranking[rank]];
      left--;
    }
    return value;
  }

  /** Those cards, and any that could stand in for the least of them at a loss of no more than `slack`. */
  nearlyBest(hand: CardSet, room: number, slack: number): CardSet {
    const { ranking, cardValues } = this;
    let cards = 0;
    let least = Infinity;
    for (let rank = 0, left = room; rank < ranking.length; rank++) {
      const card = ranking[rank];
      if ((hand & (1 << card)) === 0) continue;
      if (left > 0) least = cardValues[card];
      else if (cardValues[card] + slack < least) break;
      cards |= 1 << card;
      left--;
    }
    return cards;
  }

  private sourceBonus({ id, bonusSources }: Profile, source: number): number {
    return (bonusSources & (1 << source)) === 0 ? 0 : this.valuesPerRun[id];
  }
}

function valueOfFlatGains({ flows }: Profile, prices: Prices, highest: number): number {
  let value = 0;
  for (const { kind, into, times } of flows) if (kind === 'flat') value += times * priceOf(into, prices, highest);
  return value;
}

function runsFrom(ingredients: number, profile: Profile, limits: RunLimits): number {
  if (profile.bonusSources !== NO_SOURCES) return 0;
  const runCaps = limits.staysFired ? profile.firedRunCaps : profile.runCaps;
  return runsOf(profile, runCaps[ingredients], limits);
}
