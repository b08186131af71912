/** The ways in which a state may still reach the potency needed. Each move can only narrow them. */
import { MAX_COUNT } from '#components/effects/language.ts';
import { type CardSet, firstCardOf, NO_CARD, withoutFirst } from './card-set.ts';
import type { DeckProfile } from './profile.ts';

export interface Candidate {
  /** Exactly the engine cards that are yet to be added. */
  readonly engineSet: CardSet;
  readonly endsUnfired: boolean;
  /** The engine set, and the other cards that may be of use with it. */
  readonly cards: CardSet;
  /** The most potency that it may come to. */
  readonly upperBound: number;
  /** The potency for which its cards were chosen. */
  readonly needed: number;
}

/** Null where they are not known, so that nothing is ruled out. */
export type Candidates = readonly Candidate[] | null;

/** With more engine sets than this to try, a state is left to the search, and its fuller successors are bounded instead. */
const MOST_ENGINE_SETS = 40_000;

/** One for each engine set that fits, or two where it matters whether the pot ends unfired. */
export function allCandidates({ deck, byEffect, engineCards }: DeckProfile, hand: CardSet, room: number): Candidates {
  const endings = byEffect.some(({ rewardsUnfired }) => rewardsUnfired) ? [false, true] : [false];
  const candidates: Candidate[] = [];

  function extend(engineSet: CardSet, untried: CardSet, roomLeft: number): void {
    for (const endsUnfired of endings)
      candidates.push({ engineSet, endsUnfired, cards: hand, upperBound: MAX_COUNT, needed: 0 });
    if (roomLeft === 0) return;
    for (let rest = untried; rest !== 0; rest = withoutFirst(rest)) {
      const { bit, duplicateOf } = deck.cards[firstCardOf(rest)];
      const isDuplicateLeftOut = duplicateOf !== null && (hand & ~engineSet & duplicateOf.bit) !== 0;
      if (!isDuplicateLeftOut && candidates.length <= MOST_ENGINE_SETS)
        extend(engineSet | bit, withoutFirst(rest), roomLeft - 1);
    }
  }

  extend(NO_CARD, hand & engineCards, room);
  return candidates.length > MOST_ENGINE_SETS ? null : candidates;
}

export function cardsOf(candidates: readonly Candidate[]): CardSet {
  return candidates.reduce((all, { cards }) => all | cards, NO_CARD);
}

export function highestBoundOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((most, { upperBound }) => Math.max(most, upperBound), 0);
}
