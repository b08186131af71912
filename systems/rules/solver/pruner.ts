/** Tells the search which cards and states can no longer beat the best potion found. */
import { Bound } from './bound/bound.ts';
import type { CardSet } from './bound/card-set.ts';
import { profileDeck } from './bound/profile.ts';
import { compileSpoils } from './bound/spoils.ts';
import type { Card, Deck } from './deck.ts';
import type { Leader } from './leader.ts';
import { BITS_PER_WORD, INGREDIENT_COUNT, type Pot } from './pot.ts';

/** A search on a smaller budget is over before the bound has repaid its setting up. */
export const LEAST_BUDGET_TO_PRUNE = 25_000;
/** Holds the bound's work to about that of the search, so that a budget in states still limits the time. */
const SUMS_PER_STATE = 20;

export function canPrune({ cards }: Deck, budget: number): boolean {
  return cards.length > 0 && cards.length <= BITS_PER_WORD && budget >= LEAST_BUDGET_TO_PRUNE;
}

export class Pruner {
  private readonly leader: Leader;
  private readonly bound: Bound;
  private readonly mostBottles: (pot: Pot) => number;
  private readonly mostCoins: (pot: Pot) => number;

  constructor(deck: Deck, capacity: number, budget: number, leader: Leader, countsSpoils: boolean) {
    const profile = profileDeck(deck, capacity);
    this.leader = leader;
    this.bound = new Bound(profile, budget * SUMS_PER_STATE);
    this.mostBottles = countsSpoils ? compileSpoils(profile, 'bottle') : () => 0;
    this.mostCoins = countsSpoils ? compileSpoils(profile, 'earn') : () => 0;
  }

  cardsWorthAdding(pot: Pot): CardSet {
    const needed = this.leader.potencyToBeat(pot[INGREDIENT_COUNT] + 1, this.mostBottles(pot), this.mostCoins(pot));
    return this.bound.survey(pot, needed);
  }

  /** For a pot that came by this card from the one last asked about: the potency that it may reach, or NONE. */
  reachOf(pot: Pot, card: Card): number {
    return this.bound.reachOf(pot, card.bit);
  }
}
