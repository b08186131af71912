/** A hand compiled for the search: its cards, effects and bases, each known by number. */
import type { IngredientDef } from '#components/data/content.ts';
import { SOURCES } from '#components/data/effects.ts';
import { printAmounts, printEffect } from '#rules/effects/print.ts';
import { type CompiledEffect, compileEffect } from './compile-effect.ts';
import { type PackedAmounts, packAmounts } from './packed-amounts.ts';
import {
  BITS_PER_WORD,
  HAND,
  LATEST_BASE,
  LATEST_SOURCE,
  LENGTH,
  NONE,
  type Pot,
  PREVIOUS_BASE,
  WAITING_WORDS,
} from './pot.ts';
import { readsOfAmounts, readsOfEffect, unionOf } from './reads.ts';

export interface Card {
  readonly ingredient: IngredientDef;
  /** Where the pot says that this card is still in hand. */
  readonly word: number;
  readonly bit: number;
  /** An equal card that must be played first, since playing either gives the same. */
  readonly twin: Card | null;
  readonly source: number;
  readonly base: number;
  /** Its `add` effects, in the order that they run. */
  readonly immediate: readonly CompiledEffect[];
  /** The numbers of the effects that go on to wait. */
  readonly deferred: readonly number[];
  readonly reads: number;
}

export interface Deck {
  readonly cards: readonly Card[];
  readonly effects: readonly CompiledEffect[];
  readonly bases: readonly PackedAmounts[];
  /** The word at which a pot's waiting effects start. */
  readonly firstWaiting: number;
  readonly longestPot: number;
}

export function compileDeck(hand: readonly IngredientDef[]): Deck {
  // Sorting makes the search the same for any order of the hand.
  const sorted = hand.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  const allEffects = sorted.flatMap(({ effects }) => effects);
  const allBases = sorted.map(({ base }) => base);
  const effects = numberByText(allEffects, printEffect);
  const bases = numberByText(allBases, printAmounts);
  const compiled = effects.distinct.map(compileEffect);

  const cards: Card[] = [];
  for (const [index, ingredient] of sorted.entries()) {
    const live = ingredient.effects.filter(({ uses }) => uses !== 0);
    const immediate = live.filter(({ trigger }) => trigger === 'add').sort((a, b) => Number(b.early) - Number(a.early));
    cards.push({
      ingredient,
      word: HAND + Math.floor(index / BITS_PER_WORD),
      bit: 1 << (index % BITS_PER_WORD),
      twin: sorted[index - 1]?.id === ingredient.id ? cards[index - 1] : null,
      source: SOURCES.indexOf(ingredient.source),
      base: bases.numberOf(ingredient.base),
      immediate: immediate.map((effect) => compiled[effects.numberOf(effect)]),
      deferred: live.filter(({ trigger }) => trigger !== 'add').map(effects.numberOf),
      reads: unionOf(live, readsOfEffect) | readsOfAmounts(ingredient.base),
    });
  }
  const firstWaiting = HAND + Math.ceil(cards.length / BITS_PER_WORD);
  const longestPot = firstWaiting + allEffects.length * WAITING_WORDS;
  return { cards, effects: compiled, bases: bases.distinct.map(packAmounts), firstWaiting, longestPot };
}

/** Items that are written alike share a number, so pots that differ only in where an effect came from are equal. */
function numberByText<Item>(items: readonly Item[], print: (item: Item) => string) {
  const byText = new Map(items.map((item) => [print(item), item]));
  const texts = [...byText.keys()];
  return { distinct: [...byText.values()], numberOf: (item: Item) => texts.indexOf(print(item)) };
}

export function emptyPot(deck: Deck): Pot {
  const pot = new Int32Array(deck.longestPot);
  pot[LATEST_SOURCE] = NONE;
  pot[LATEST_BASE] = NONE;
  pot[PREVIOUS_BASE] = NONE;
  pot[LENGTH] = deck.firstWaiting;
  for (const { word, bit } of deck.cards) pot[word] |= bit;
  return pot;
}

export function isInHand(pot: Pot, card: Card): boolean {
  return (pot[card.word] & card.bit) !== 0;
}
