/** What a person makes of cards by reading them, before trying any. */
import type { Trigger } from '#components/effects/language.ts';
import type { Move } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { without } from '#systems/core/rules/index.ts';

type Cards = readonly IngredientDef[];

export const has = (card: IngredientDef, trigger: Trigger) => card.effects.some((effect) => effect.trigger === trigger);

export const likesFire = (card: IngredientDef): boolean => has(card, 'fire');

export function feeds(giver: IngredientDef, taker: IngredientDef): boolean {
  const isWanted = (given: string) => taker.consumes.some((wanted) => wanted === 'any' || wanted === given);
  return giver.produces.some((given) => (given === 'any' ? taker.consumes.length > 0 : isWanted(given)));
}

/** The sum of the numbers that it gives outright. */
const bulkOf = ({ base }: IngredientDef): number => base.reduce((sum, { count }) => sum + count, 0);

/** What it does for the charms' sake. */
export interface Habit {
  readonly stirsAtEnd: boolean;
  readonly firesOften: boolean;
}

/** Stirs after each card that asks for it, and fires last of all but for a stir that waits for the fire. */
export function stepsFor(cards: Cards, fires: boolean, { stirsAtEnd, firesOften }: Habit): Move[] {
  const fire: Move[] = fires ? [{ type: 'fire' }] : [];
  const steps = cards.flatMap((card, place): Move[] => [
    { type: 'add', ingredient: card.id },
    ...(has(card, 'stir') ? [{ type: 'stirWell' } as const] : []),
    ...(firesOften && place >= cards.length / 2 ? fire : []),
  ]);
  const mayStir = stirsAtEnd || cards.some((card) => has(card, 'stir'));
  return [...steps, ...fire, ...(mayStir ? [{ type: 'stirWell' } as const, ...(firesOften ? fire : [])] : [])];
}

/** What works on later cards goes first, a flavor before what it feeds, and anything else last. */
function naturalPlace(cards: Cards, card: IngredientDef): number {
  if (has(card, 'cauldron')) return 0;
  const taker = cards.findIndex((other) => feeds(card, other) && !has(other, 'cauldron'));
  return taker < 0 ? cards.length : taker;
}

export const withCard = (cards: Cards, card: IngredientDef): Cards =>
  cards.toSpliced(naturalPlace(cards, card), 0, card);

/** For each card that makes potency, that card with as much of its flavor as fits. The best fed come first. */
export function obviousPots(hand: Cards, capacity: number): Cards[] {
  const makers = [...new Set(hand)].filter((card) => card.class === 'potency');
  const pots = makers.map((maker) => {
    const feeders = without(hand, [maker]).filter((card) => feeds(card, maker));
    const richest = feeders.sort((first, second) => bulkOf(second) - bulkOf(first)).slice(0, Math.max(0, capacity - 2));
    return richest.reduce(withCard, [maker]);
  });
  const bulk = (pot: Cards) => pot.reduce((sum, card) => sum + bulkOf(card), 0);
  return pots.sort((first, second) => bulk(second) - bulk(first));
}
