/** Tells the search which cards and states can no longer beat the best potion found, and rations that work. */
import type { BestSoFar } from './best-so-far.ts';
import { Bound } from './bound/bound.ts';
import { allCandidates, type Candidates } from './bound/candidates.ts';
import { type CardSet, NO_CARD } from './bound/card-set.ts';
import { type Extras, mostExtras } from './bound/extras.ts';
import { type DeckProfile, profileDeck, waitingAtStart } from './bound/profile.ts';
import type { Deck } from './deck.ts';
import { BITS_PER_CELL, HAND, INGREDIENT_COUNT, type Pot } from './pot.ts';

/** A search on a smaller budget is over before the bound has repaid its setting up. */
export const LEAST_BUDGET_TO_PRUNE = 25_000;
/** Charms multiply each other, which makes the bound loose, so there it takes longer to repay. */
const LEAST_BUDGET_TO_PRUNE_LOOSELY = 200_000;
/** Holds the bound's work to about that of the search, so that a budget in states still limits the time. */
const SUMS_PER_STATE = 4;
/** Making one of the things that the bound keeps takes about as long as so many sums. */
const SUMS_PER_THING_KEPT = 40;
/** These two hold its memory to a few hundred megabytes. */
const MOST_THINGS_KEPT = 400_000;
const MOST_CANDIDATES_KEPT = 2_000_000;

/** Null where the bound does not apply, or would not repay its setting up. */
export function prunerFor(
  deck: Deck,
  capacity: number,
  budget: number,
  best: BestSoFar,
  countsExtras: boolean,
): Pruner | null {
  const isWorthwhile = deck.cards.length > 0 && deck.cards.length <= BITS_PER_CELL && budget >= LEAST_BUDGET_TO_PRUNE;
  const profile = isWorthwhile ? profileDeck(deck, capacity) : null;
  if (profile === null || (startsWithEngine(profile) && budget < LEAST_BUDGET_TO_PRUNE_LOOSELY)) return null;
  return new Pruner(profile, budget, best, countsExtras);
}

const startsWithEngine = (profile: DeckProfile) => waitingAtStart(profile).some(({ isEngine }) => isEngine);

export class Pruner {
  /** A close bound needs only something to beat. A loose one leaves the finding to the climber. */
  readonly isClose: boolean;
  private readonly profile: DeckProfile;
  private readonly best: BestSoFar;
  private readonly bound: Bound;
  private readonly mostSums: number;
  private readonly extras: Extras | null;
  /** By state, for those on the frontier. */
  private readonly kept = new Map<number, NonNullable<Candidates>>();
  private keptCount = 0;

  constructor(profile: DeckProfile, budget: number, best: BestSoFar, countsExtras: boolean) {
    this.isClose = !startsWithEngine(profile);
    this.profile = profile;
    this.best = best;
    this.bound = new Bound(this.profile);
    this.mostSums = budget * SUMS_PER_STATE;
    this.extras = countsExtras ? mostExtras(this.profile) : { spareBottles: 0, coins: 0 };
  }

  /** The candidates of adding at least one more card to the pot, which may have been washed since they were known. */
  beforeAdding(known: Candidates, pot: Pot, isWashed: boolean): Candidates {
    const { profile } = this;
    const needed = this.best.potencyToBeat(pot[INGREDIENT_COUNT] + 1, this.extras);
    const isUpToDate = !isWashed && known?.[0]?.needed === needed;
    if (needed === 0 || isUpToDate || this.isSpent()) return known;
    const candidates = known ?? allCandidates(profile, pot[HAND], profile.capacity - pot[INGREDIENT_COUNT]);
    return candidates === null ? null : this.bound.narrow(candidates, NO_CARD, pot, needed);
  }

  /** The candidates of the pot that a move has left, from those before the move. */
  afterMove(before: Candidates, added: CardSet, pot: Pot): Candidates {
    if (before === null || this.isSpent()) return null;
    return this.bound.narrow(before, added, pot, this.best.potencyToBeat(pot[INGREDIENT_COUNT], this.extras));
  }

  keep(state: number, candidates: Candidates): void {
    if (candidates === null || this.keptCount > MOST_CANDIDATES_KEPT) return;
    this.kept.set(state, candidates);
    this.keptCount += candidates.length;
  }

  take(state: number): Candidates {
    const candidates = this.kept.get(state);
    if (candidates === undefined) return null;
    this.kept.delete(state);
    this.keptCount -= candidates.length;
    return candidates;
  }

  private isSpent(): boolean {
    const { sums, size } = this.bound;
    return size > MOST_THINGS_KEPT || sums + size * SUMS_PER_THING_KEPT > this.mostSums;
  }
}
