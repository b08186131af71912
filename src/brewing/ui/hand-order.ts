/** The hand as it is laid out, which is also what the number keys go by. */
import type { Stuff } from '#components/effects/language.ts';
import type { CardView } from '#src/brewing/view/brewing.ts';

/** True for a card that gives this, or whose rules name it. */
export function concerns({ base, effects }: CardView, stuff: Stuff): boolean {
  const named = effects.flatMap(({ wording }) => wording.filter((part) => typeof part !== 'string'));
  return [...base, ...named].some((amount) => amount.stuff === stuff);
}

/** Nothing is hidden: the cards that concern the sought flavor only come first. */
export function laidOut(hand: readonly CardView[], sought: Stuff | null): readonly CardView[] {
  if (!sought) return hand;
  return hand.toSorted((first, second) => Number(concerns(second, sought)) - Number(concerns(first, sought)));
}
