/** Tells the search which cards and states can no longer beat the best potion found, and rations that work. */
import { Bound } from './bound/bound.ts';
import { type CardSet, NO_CARD } from './bound/card-set.ts';
import { type Extras, mostExtras } from './bound/extras.ts';
import { type DeckProfile, profileDeck } from './bound/profile.ts';
import { everyProspect, type Prospects } from './bound/prospects.ts';
import type { Deck } from './deck.ts';
import type { Leader } from './leader.ts';
import { BITS_PER_WORD, HAND, INGREDIENT_COUNT, type Pot } from './pot.ts';

/** A search on a smaller budget is over before the bound has repaid its setting up. */
export const LEAST_BUDGET_TO_PRUNE = 25_000;
/** Holds the bound's work to about that of the search, so that a budget in states still limits the time. */
const SUMS_PER_STATE = 4;
/** Making one of the things that the bound keeps takes about as long as so many sums. */
const SUMS_PER_THING_KEPT = 40;
/** These two hold its memory to a few hundred megabytes. */
const MOST_THINGS_KEPT = 400_000;
const MOST_PROSPECTS_KEPT = 2_000_000;

export function canPrune({ cards }: Deck, budget: number): boolean {
  return cards.length > 0 && cards.length <= BITS_PER_WORD && budget >= LEAST_BUDGET_TO_PRUNE;
}

export class Pruner {
  private readonly profile: DeckProfile;
  private readonly leader: Leader;
  private readonly bound: Bound;
  private readonly mostSums: number;
  private readonly extras: Extras | null;
  /** By state, for those on the frontier. */
  private readonly kept = new Map<number, NonNullable<Prospects>>();
  private keptCount = 0;

  constructor(deck: Deck, capacity: number, budget: number, leader: Leader, countsExtras: boolean) {
    this.profile = profileDeck(deck, capacity);
    this.leader = leader;
    this.bound = new Bound(this.profile);
    this.mostSums = budget * SUMS_PER_STATE;
    this.extras = countsExtras ? mostExtras(this.profile) : { spareBottles: 0, coins: 0 };
  }

  /** The prospects of adding at least one more card to the pot, which may have been washed since they were known. */
  beforeAdding(known: Prospects, pot: Pot, isWashed: boolean): Prospects {
    const { profile } = this;
    const needed = this.leader.potencyToBeat(pot[INGREDIENT_COUNT] + 1, this.extras);
    const isUpToDate = !isWashed && known?.[0]?.needed === needed;
    if (needed === 0 || isUpToDate || this.isSpent()) return known;
    const prospects = known ?? everyProspect(profile, pot[HAND], profile.capacity - pot[INGREDIENT_COUNT]);
    return prospects === null ? null : this.bound.narrow(prospects, NO_CARD, pot, needed);
  }

  /** The prospects of the pot that a move has left, from those before the move. */
  afterMove(before: Prospects, added: CardSet, pot: Pot): Prospects {
    if (before === null || this.isSpent()) return null;
    return this.bound.narrow(before, added, pot, this.leader.potencyToBeat(pot[INGREDIENT_COUNT], this.extras));
  }

  keep(state: number, prospects: Prospects): void {
    if (prospects === null || this.keptCount > MOST_PROSPECTS_KEPT) return;
    this.kept.set(state, prospects);
    this.keptCount += prospects.length;
  }

  take(state: number): Prospects {
    const prospects = this.kept.get(state);
    if (prospects === undefined) return null;
    this.kept.delete(state);
    this.keptCount -= prospects.length;
    return prospects;
  }

  private isSpent(): boolean {
    const { sums, size } = this.bound;
    return size > MOST_THINGS_KEPT || sums + size * SUMS_PER_THING_KEPT > this.mostSums;
  }
}
