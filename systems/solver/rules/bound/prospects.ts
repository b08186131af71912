/** The ways in which a state may still reach the potency needed. Each move can only narrow them. */
import { MAX_COUNT } from '#components/effects/language.ts';
import { type CardSet, firstCardOf, NO_CARD, withoutFirst } from './card-set.ts';
import type { DeckProfile } from './profile.ts';

export interface Prospect {
  /** Exactly the engine cards that are yet to be added. */
  readonly engineSet: CardSet;
  readonly endsUnfired: boolean;
  /** They, and the other cards that may have a part. */
  readonly cards: CardSet;
  /** The most potency that it may come to. */
  readonly reach: number;
  /** The potency for which its cards were chosen. */
  readonly needed: number;
}

/** Null where they are not known, so that nothing is ruled out. */
export type Prospects = readonly Prospect[] | null;

/** With more engine sets than this to try, a state is left to the search, and its fuller successors are bounded instead. */
const MOST_ENGINE_SETS = 40_000;

/** One for each engine set that fits, or two where it matters whether the pot ends unfired. */
export function everyProspect({ deck, byEffect, engineCards }: DeckProfile, hand: CardSet, room: number): Prospects {
  const endings = byEffect.some(({ rewardsUnfired }) => rewardsUnfired) ? [false, true] : [false];
  const prospects: Prospect[] = [];

  function recruit(engineSet: CardSet, recruits: CardSet, roomLeft: number): void {
    for (const endsUnfired of endings)
      prospects.push({ engineSet, endsUnfired, cards: hand, reach: MAX_COUNT, needed: 0 });
    if (roomLeft === 0) return;
    for (let rest = recruits; rest !== 0; rest = withoutFirst(rest)) {
      const { bit, twin } = deck.cards[firstCardOf(rest)];
      const isTwinLeftOut = twin !== null && (hand & ~engineSet & twin.bit) !== 0;
      if (!isTwinLeftOut && prospects.length <= MOST_ENGINE_SETS)
        recruit(engineSet | bit, withoutFirst(rest), roomLeft - 1);
    }
  }

  recruit(NO_CARD, hand & engineCards, room);
  return prospects.length > MOST_ENGINE_SETS ? null : prospects;
}

export function cardsOf(prospects: readonly Prospect[]): CardSet {
  return prospects.reduce((all, { cards }) => all | cards, NO_CARD);
}

export function reachOf(prospects: readonly Prospect[]): number {
  return prospects.reduce((most, { reach }) => Math.max(most, reach), 0);
}
