/** The search takes the first path to each state, which may wander. This drops the moves that add nothing. */
import type { Deck } from './deck.ts';
import { FIRE, NO_MOVE, STIR } from './moves.ts';
import { copyPot, FIRED, INGREDIENT_COUNT, type Pot } from './pot.ts';
import type { Simulator } from './simulator.ts';

/** `worthOf` gives null for a pot whose potion does not count. */
export function trimmed(
  found: readonly number[],
  deck: Deck,
  simulator: Simulator,
  worthOf: (pot: Pot) => number | null,
): number[] {
  const pot = deck.start.slice();

  function isMade(move: number): boolean {
    if (move !== STIR && move !== FIRE) return simulator.add(pot, deck.cards[move]);
    if (pot[INGREDIENT_COUNT] === 0 || (move === FIRE && pot[FIRED] === 1)) return false;
    return simulator.act(pot, move === FIRE ? 'fire' : 'stir');
  }

  function worthAfter(moves: readonly number[]): number {
    copyPot(deck.start, pot);
    return (moves.every(isMade) && pot[INGREDIENT_COUNT] > 0 ? worthOf(pot) : null) ?? -Infinity;
  }

  let moves = found.filter((move) => move !== NO_MOVE);
  let worth = worthAfter(moves);
  let index = 0;
  while (index < moves.length) {
    const shorter = moves.toSpliced(index, 1);
    const wasJustTried = moves[index] === moves[index - 1];
    const worthOfShorter = wasJustTried ? -Infinity : worthAfter(shorter);
    if (worthOfShorter < worth || worthOfShorter === -Infinity) {
      index++;
      continue;
    }
    [moves, worth, index] = [shorter, worthOfShorter, 0];
  }
  return moves;
}
