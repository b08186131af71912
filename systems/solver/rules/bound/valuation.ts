/** What every card and waiting effect is worth at most, at one set of prices. What turns gain is left out. */
import {
  LAST_FLAVOR,
  LATEST_BASE,
  LENGTH,
  NONE,
  type Pot,
  POTENCY,
  USES_LEFT,
  WAITING_WORDS,
} from '#systems/solver/rules/pot.ts';
import { type CardSet, firstCardOf, withoutFirst } from './card-set.ts';
import { Greetings } from './greetings.ts';
import { NO_SOURCES } from './needs.ts';
import { dearestFlavor, priceOf, type Prices } from './prices.ts';
import type { DeckProfile, Profile } from './profile.ts';
import { type Chances, runsOf } from './runs.ts';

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

  constructor(profile: DeckProfile, prices: Prices, chances: Chances, ingredients: number) {
    const { deck, byEffect, byCard, engineCards } = profile;
    this.prices = prices;
    this.firstWaiting = deck.firstWaiting;
    const dearest = dearestFlavor(prices);
    const baseValues = deck.bases.map((base) => priceOf(base, prices, dearest));
    const greetings = new Greetings(profile, chances.greeters, baseValues, profile.capacity - ingredients);
    this.echoesOfBases = baseValues.map((_, base) => greetings.echoesOfBase(base));
    for (const own of byEffect) {
      this.valuesPerRun.push(valueOfGifts(own, prices, dearest) + greetings.echoesOfRun(own));
      this.waitingRuns.push(runsFrom(ingredients, own, chances));
    }
    for (const [card, { base, source }] of deck.cards.entries()) {
      let value = baseValues[base] + this.echoesOfBases[base];
      for (const greeter of chances.greeters) value += this.greeting(greeter.profile, source);
      for (const own of byCard[card]) {
        value += this.valuesPerRun[own.id] * Math.min(own.uses, runsFrom(ingredients + 1, own, chances));
        // It is among the greeters, but does not greet its own card.
        if (own.openings[ingredients + 1] > 0) value -= this.greeting(own, source);
      }
      this.cardValues.push(value);
      if ((engineCards & (1 << card)) === 0) this.ranking.push(card);
    }
    this.ranking.sort((a, b) => this.cardValues[b] - this.cardValues[a]);
  }

  valueOfPot(pot: Pot): number {
    const { prices, valuesPerRun, waitingRuns } = this;
    let value = pot[LATEST_BASE] === NONE ? 0 : this.echoesOfBases[pot[LATEST_BASE]];
    for (let word = POTENCY; word <= LAST_FLAVOR; word++) value += prices[word] * pot[word];
    for (let at = this.firstWaiting; at < pot[LENGTH]; at += WAITING_WORDS) {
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

  private greeting({ id, greets }: Profile, source: number): number {
    return (greets & (1 << source)) === 0 ? 0 : this.valuesPerRun[id];
  }
}

function valueOfGifts({ flows }: Profile, prices: Prices, dearest: number): number {
  let value = 0;
  for (const { kind, into, times } of flows) if (kind === 'gift') value += times * priceOf(into, prices, dearest);
  return value;
}

function runsFrom(ingredients: number, profile: Profile, chances: Chances): number {
  if (profile.greets !== NO_SOURCES) return 0;
  const openings = chances.staysFired ? profile.firedOpenings : profile.openings;
  return runsOf(profile, openings[ingredients], chances);
}
