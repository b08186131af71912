/** Drawing the morning's cards, and what practice with them comes to. */
import { type Dice, pickByWeight } from '#systems/core/rules/index.ts';

/** By frequency weight, and none twice. */
export function drawCards<Card extends { readonly weight: number }>(
  dice: Dice,
  deck: readonly Card[],
  count: number,
): Card[] {
  const drawn: Card[] = [];
  while (drawn.length < count) {
    const card = pickByWeight(
      dice,
      deck.filter((other) => !drawn.includes(other)),
    );
    if (!card) break;
    drawn.push(card);
  }
  return drawn;
}

/** Each level takes one step more than the last. */
export const experienceFor = (awareness: number, step: number): number => (step * awareness * (awareness - 1)) / 2;

/** The inverse of `experienceFor`, rounded down. */
export function awarenessAt(experience: number, step: number): number {
  return Math.floor((1 + Math.sqrt(1 + (8 * experience) / Math.max(1, step))) / 2);
}
