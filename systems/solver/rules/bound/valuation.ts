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
  private readonly valuesPerRun: number[];
  private readonly waitingRuns: number[];
  private readonly echoesOfBases: number[];
  private readonly cardValues: number[];
  /** The cards with no engine, the most valuable first. */
  private readonly ranking: number[] = [];

  /** A search makes thousands of these, so it fills arrays of the right length in plain loops. */
  constructor(profile: DeckProfile, prices: Prices, limits: RunLimits, ingredients: number) {
    const { deck, byEffect, byCard, engineCards } = profile;
    const { bases, cards } = deck;
    const { perCardEffects } = limits;
    this.prices = prices;
    this.firstWaiting = deck.firstWaiting;

    const highest = highestFlavorPrice(prices);
    const baseValues = Array<number>(bases.length);
    for (let base = 0; base < bases.length; base++) baseValues[base] = priceOf(bases[base], prices, highest);
    const echoes = new EchoValues(profile, perCardEffects, baseValues, profile.capacity - ingredients);
    this.echoesOfBases = Array<number>(bases.length);
    for (let base = 0; base < bases.length; base++) this.echoesOfBases[base] = echoes.echoesOfBase(base);

    this.valuesPerRun = Array<number>(byEffect.length);
    this.waitingRuns = Array<number>(byEffect.length);
    for (let id = 0; id < byEffect.length; id++) {
      this.valuesPerRun[id] = valueOfFlatGains(byEffect[id], prices, highest) + echoes.echoesOfRun(byEffect[id]);
      this.waitingRuns[id] = this.valuesPerRun[id] === 0 ? 0 : runsFrom(ingredients, byEffect[id], limits);
    }

    this.cardValues = Array<number>(cards.length);
    for (let card = 0; card < cards.length; card++) {
      const { base, source } = cards[card];
      let value = baseValues[base] + this.echoesOfBases[base];
      for (let at = 0; at < perCardEffects.length; at++) value += this.sourceBonus(perCardEffects[at].profile, source);
      for (let at = 0; at < byCard[card].length; at++) {
        const own = byCard[card][at];
        if (this.valuesPerRun[own.id] === 0) continue;
        value += this.valuesPerRun[own.id] * Math.min(own.uses, runsFrom(ingredients + 1, own, limits));
        // Its bonus was counted above, but its own card does not set it off.
        if (own.runCaps[ingredients + 1] > 0) value -= this.sourceBonus(own, source);
      }
      this.cardValues[card] = value;
      if ((engineCards & (1 << card)) === 0) this.rank(card);
    }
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

  private rank(card: number): void {
    const { ranking, cardValues } = this;
    let place = ranking.length;
    for (; place > 0 && cardValues[ranking[place - 1]] < cardValues[card]; place--) ranking[place] = ranking[place - 1];
    ranking[place] = card;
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
