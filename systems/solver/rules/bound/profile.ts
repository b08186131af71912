/** What the bound knows of each effect of a deck before the search starts. */
import type { Effect } from '#components/effects/language.ts';
import type { Deck } from '#systems/solver/rules/deck.ts';
import { LENGTH, POTENCY, WAITING_CELLS } from '#systems/solver/rules/pot.ts';
import { ENDLESS, type Loss, type Output, outputOf } from './flows.ts';
import { mostUniqueFor, needsUnfired, NO_SOURCES, SEVERAL, sourcesFor } from './requirements.ts';
import { runCapOf } from './run-cap.ts';

export interface Profile extends Output {
  /** The effect's number in the deck. */
  readonly id: number;
  readonly effect: Effect;
  readonly triggersOthers: boolean;
  /** An engine changes what other cards are worth. Any other effect only makes flat gains, which simply add up. */
  readonly isEngine: boolean;
  /** If it makes a flat gain for each later card of certain sources, those. The gain counts as that card's. */
  readonly bonusSources: number;
  /** True if it echoes, and never the same card in two runs. */
  readonly echoesCardsOnce: boolean;
  /** The most different flavors with which it can run. */
  readonly mostUnique: number;
  /** True for a brew effect that gains something, and only in an unfired pot. */
  readonly rewardsUnfired: boolean;
  /** ENDLESS when unlimited. */
  readonly uses: number;
  /** Both by the number of ingredients at which it starts to wait. The second holds in a pot that stays fired. */
  readonly runCaps: readonly number[];
  readonly firedRunCaps: readonly number[];
}

export interface DeckProfile {
  readonly deck: Deck;
  readonly capacity: number;
  readonly byEffect: readonly Profile[];
  readonly byCard: readonly (readonly Profile[])[];
  /** A bit for each card that has an engine. */
  readonly engineCards: number;
  /** Whether any effect needs a pot of one flavor, or of none. Whatever takes flavor out is then an engine. */
  readonly needsPurity: boolean;
}

function takesFlavor({ amounts: { named, any, dominant } }: Loss): boolean {
  return any + dominant > 0 || named.some(({ cell }) => cell !== POTENCY);
}

/** Null if the deck has a word that the bound does not know. */
export function profileDeck(deck: Deck, capacity: number): DeckProfile | null {
  // A card is priced as the next to be added, even in a full pot.
  const counts = Array.from({ length: capacity + 2 }, (_, count) => count);
  const needsPurity = deck.effects.some(({ parsed }) => mostUniqueFor(parsed.condition) < SEVERAL);
  let flowCount = 0;
  const outputs = deck.effects.map(({ parsed }) => outputOf(parsed, capacity, () => flowCount++));
  if (!outputs.every((output) => output !== null)) return null;
  const byEffect = deck.effects.map(({ parsed: effect }, id): Profile => {
    const { trigger, early, condition } = effect;
    const { flows, losses, sideEffects } = outputs[id];
    const triggersOthers = sideEffects.stir + sideEffects.fire + sideEffects.brew > 0;
    const onlyGives = !triggersOthers && sideEffects.refire === 0 && flows.every(({ kind }) => kind === 'flat');
    const followsCards = trigger === 'cauldron' && !early;
    const echoesCardsOnce = sideEffects.echo > 0 && (followsCards || trigger === 'add');
    const bonusSources = onlyGives && followsCards && effect.uses === null ? sourcesFor(condition) : NO_SOURCES;
    return {
      id,
      effect,
      flows,
      losses,
      sideEffects,
      triggersOthers,
      isEngine:
        !onlyGives || bonusSources !== NO_SOURCES || echoesCardsOnce || (needsPurity && losses.some(takesFlavor)),
      bonusSources,
      echoesCardsOnce,
      mostUnique: mostUniqueFor(condition),
      rewardsUnfired: trigger === 'brew' && flows.length > 0 && needsUnfired(condition),
      uses: Math.min(ENDLESS, effect.uses ?? ENDLESS),
      runCaps: counts.map((count) => runCapOf(effect, count, capacity, false)),
      firedRunCaps: counts.map((count) => runCapOf(effect, count, capacity, true)),
    };
  });
  const byCard = deck.cards.map(({ immediate, deferred }) => {
    const ids = [...immediate.map((effect) => deck.effects.indexOf(effect)), ...deferred];
    return ids.map((id) => byEffect[id]);
  });
  let engineCards = 0;
  for (const [card, profiles] of byCard.entries())
    if (profiles.some(({ isEngine }) => isEngine)) engineCards |= 1 << card;
  return { deck, capacity, byEffect, byCard, engineCards, needsPurity };
}

export function waitingAtStart({ deck: { start, firstWaiting }, byEffect }: DeckProfile): Profile[] {
  const waiting: Profile[] = [];
  for (let at = firstWaiting; at < start[LENGTH]; at += WAITING_CELLS) waiting.push(byEffect[start[at]]);
  return waiting;
}
