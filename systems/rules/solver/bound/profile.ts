/** What the bound knows of each effect of a deck before the search starts. */
import type { Effect } from '#components/data/effects.ts';
import type { Deck } from '#rules/solver/deck.ts';
import { ENDLESS, type Output, outputOf } from './flows.ts';
import { openingsOf } from './openings.ts';

export interface Profile extends Output {
  /** The effect's number in the deck. */
  readonly id: number;
  readonly effect: Effect;
  readonly triggersOthers: boolean;
  /** An engine changes what other cards are worth. Any other effect only makes gifts, which simply add up. */
  readonly isEngine: boolean;
  /** ENDLESS when unlimited. */
  readonly uses: number;
  /** Both by the number of ingredients at which it starts to wait. The second holds in a pot that stays fired. */
  readonly openings: readonly number[];
  readonly firedOpenings: readonly number[];
}

export interface DeckProfile {
  readonly deck: Deck;
  readonly capacity: number;
  readonly byEffect: readonly Profile[];
  readonly byCard: readonly (readonly Profile[])[];
  /** A bit for each card that has an engine. */
  readonly engineCards: number;
}

export function profileDeck(deck: Deck, capacity: number): DeckProfile {
  // A card is priced as the next to be added, even in a full pot.
  const counts = Array.from({ length: capacity + 2 }, (_, count) => count);
  let flowCount = 0;
  const byEffect = deck.effects.map(({ parsed: effect }, id): Profile => {
    const { flows, deeds } = outputOf(effect.results, capacity, () => flowCount++);
    const triggersOthers = deeds.stir + deeds.fire + deeds.brew > 0;
    const isEngine = triggersOthers || deeds.refire > 0 || flows.some(({ kind }) => kind !== 'gift');
    const uses = Math.min(ENDLESS, effect.uses ?? ENDLESS);
    const openings = counts.map((count) => openingsOf(effect, count, capacity, false));
    const firedOpenings = counts.map((count) => openingsOf(effect, count, capacity, true));
    return { id, effect, flows, deeds, triggersOthers, isEngine, uses, openings, firedOpenings };
  });
  const byCard = deck.cards.map(({ immediate, deferred }) => {
    const ids = [...immediate.map((effect) => deck.effects.indexOf(effect)), ...deferred];
    return ids.map((id) => byEffect[id]);
  });
  let engineCards = 0;
  for (const [card, profiles] of byCard.entries())
    if (profiles.some(({ isEngine }) => isEngine)) engineCards |= 1 << card;
  return { deck, capacity, byEffect, byCard, engineCards };
}
