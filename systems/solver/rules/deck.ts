/** A hand compiled for the search: its cards, effects and bases, each known by number. */
import { SOURCES, type Effect } from '#components/effects/language.ts';
import type { Mix } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { EMPTY_MIX, printAmounts, printEffect, tasteOf, turnOf } from '#systems/effects/rules/index.ts';
import { type CompiledEffect, compileEffect, rankOf } from './compile-effect.ts';
import { packAmounts, type PackedAmounts } from './packed-amounts.ts';
import {
  BITS_PER_CELL,
  COINS,
  FIRED,
  HAND,
  INGREDIENT_COUNT,
  LASTING,
  LATEST_BASE,
  LATEST_SOURCE,
  LENGTH,
  MATCHED,
  NONE,
  packCounts,
  type Pot,
  PREVIOUS_BASE,
  SPARE_BOTTLES,
  USES_LEFT,
  WAITING_CELLS,
} from './pot.ts';
import { rolesOf } from './roles.ts';
import { readsOfAmounts, readsOfEffect, unionOf } from './reads.ts';

export interface Card {
  readonly ingredient: IngredientDef;
  /** Where the pot says that this card is still in hand. */
  readonly cell: number;
  readonly bit: number;
  /** An equal card that must be played first, since playing either gives the same. */
  readonly duplicateOf: Card | null;
  readonly source: number;
  readonly base: number;
  /** Its `add` effects, in the order that they run. */
  readonly immediate: readonly CompiledEffect[];
  /** The numbers of the effects that go on to wait. */
  readonly deferred: readonly number[];
  readonly reads: number;
  readonly roles: number;
}

export interface Deck {
  readonly cards: readonly Card[];
  readonly effects: readonly CompiledEffect[];
  readonly bases: readonly PackedAmounts[];
  /** The cell at which a pot's waiting effects start. */
  readonly firstWaiting: number;
  readonly longestPot: number;
  /** The pot from which the search sets out, with every card in hand. */
  readonly start: Pot;
}

/** Sorting makes the search the same for any order of the hand. */
export const inIdOrder = (hand: readonly IngredientDef[]): IngredientDef[] =>
  hand.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));

/** Those of the cards, and those that wait in the pot. */
export const allEffectsOf = (hand: readonly IngredientDef[], start: Mix): Effect[] => [
  ...hand.flatMap(({ effects }) => effects),
  ...start.waiting.map(({ effect }) => effect),
];

export function compileDeck(hand: readonly IngredientDef[], start: Mix = EMPTY_MIX): Deck {
  const sorted = inIdOrder(hand);
  const allEffects = allEffectsOf(sorted, start);
  const allBases = [...sorted, ...start.ingredients].map(({ base }) => base);
  const effects = numberByText(allEffects, printEffect);
  const bases = numberByText(allBases, printAmounts);
  const compiled = effects.distinct.map(compileEffect);

  const cards: Card[] = [];
  for (const [index, ingredient] of sorted.entries()) {
    const live = ingredient.effects.filter(({ uses }) => uses !== 0);
    const immediate = live.filter(({ trigger }) => trigger === 'add').sort((a, b) => turnOf(a) - turnOf(b));
    cards.push({
      ingredient,
      cell: HAND + Math.floor(index / BITS_PER_CELL),
      bit: 1 << (index % BITS_PER_CELL),
      duplicateOf: sorted[index - 1]?.id === ingredient.id ? cards[index - 1] : null,
      source: SOURCES.indexOf(ingredient.source),
      base: bases.numberOf(ingredient.base),
      immediate: immediate.map((effect) => compiled[effects.numberOf(effect)]),
      deferred: live.filter(({ trigger }) => trigger !== 'add').map(effects.numberOf),
      reads: unionOf(live, readsOfEffect) | readsOfAmounts(ingredient.base),
      roles: unionOf(live, rolesOf),
    });
  }
  const firstWaiting = HAND + Math.ceil(cards.length / BITS_PER_CELL);
  const longestPot = firstWaiting + allEffects.length * WAITING_CELLS;

  const pot = new Int32Array(longestPot);
  for (const { cell, bit } of cards) pot[cell] |= bit;
  packContents(pot, start, ({ base }) => bases.numberOf(base));
  pot[LENGTH] = firstWaiting;
  for (const { effect, usesLeft, lasting } of start.waiting.toSorted((a, b) => rankOf(a.effect) - rankOf(b.effect))) {
    const at = pot[LENGTH];
    pot[at] = effects.numberOf(effect);
    pot[at + USES_LEFT] = usesLeft ?? NONE;
    pot[at + LASTING] = Number(lasting);
    pot[LENGTH] += WAITING_CELLS;
  }
  return {
    cards,
    effects: compiled,
    bases: bases.distinct.map(packAmounts),
    firstWaiting,
    longestPot,
    start: pot,
  };
}

function packContents(pot: Pot, mix: Mix, baseNumberOf: (ingredient: IngredientDef) => number): void {
  const latest = mix.ingredients.at(-1);
  const previous = mix.ingredients.at(-2);
  packCounts(pot, mix.counts);
  pot[FIRED] = Number(mix.fired);
  pot[INGREDIENT_COUNT] = mix.ingredients.length;
  pot[LATEST_SOURCE] = latest ? SOURCES.indexOf(latest.source) : NONE;
  pot[MATCHED] = Number(tasteOf(mix).isMatched);
  pot[LATEST_BASE] = latest ? baseNumberOf(latest) : NONE;
  pot[PREVIOUS_BASE] = previous ? baseNumberOf(previous) : NONE;
  pot[SPARE_BOTTLES] = mix.bottles - 1;
  pot[COINS] = mix.coins;
}

/** Items that are written alike share a number, so pots that differ only in where an effect came from are equal. */
function numberByText<Item>(items: readonly Item[], print: (item: Item) => string) {
  const unlike = [...new Set(items)];
  const printed = unlike.map(print);
  const byText = new Map(unlike.map((item, index) => [printed[index], item]));
  const texts = [...byText.keys()];
  return { distinct: [...byText.values()], numberOf: (item: Item) => texts.indexOf(printed[unlike.indexOf(item)]) };
}

export function isInHand(pot: Pot, card: Card): boolean {
  return (pot[card.cell] & card.bit) !== 0;
}
