/** A move of the search is a card's number, or one of the numbers here. */
import type { BrewAction } from '#components/effects/mix.ts';
import type { Deck } from './deck.ts';

export const STIR = -2;
export const FIRE = -3;
/** Leads to the start, where that already holds an ingredient. */
export const NO_MOVE = -4;

export function actionsOf(moves: readonly number[], { cards }: Deck): BrewAction[] {
  return moves.map((move) => {
    if (move === STIR) return { kind: 'stir' };
    if (move === FIRE) return { kind: 'fire' };
    return { kind: 'add', ingredient: cards[move].ingredient };
  });
}
