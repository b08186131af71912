/** A set of cards as one bit for each, like the first cell of a pot's hand. */
import { BITS_PER_CELL } from '#systems/solver/rules/pot.ts';

export type CardSet = number;

export const NO_CARD: CardSet = 0;
export const EVERY_CARD: CardSet = -1;

export function firstCardOf(cards: CardSet): number {
  const lowestBit = cards & -cards;
  return BITS_PER_CELL - 1 - Math.clz32(lowestBit);
}

export function withoutFirst(cards: CardSet): CardSet {
  return cards & (cards - 1);
}

export function sizeOf(cards: CardSet): number {
  let size = 0;
  for (let rest = cards; rest !== 0; rest = withoutFirst(rest)) size++;
  return size;
}
