/** Ways to choose by chance from a seeded generator. */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hashText } from '#components/core/hash.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';

export type Dice = RandomGenerator;

export const between = (dice: Dice, lowest: number, highest: number): number => uniformInt(dice, lowest, highest);

export const happens = (dice: Dice, percent: number): boolean => uniformFloat64(dice) * FULL_PERCENT < percent;

/** Only for a list that is not empty. */
export const pickOne = <Item>(dice: Dice, items: readonly Item[]): Item => items[between(dice, 0, items.length - 1)];

/** An empty list takes no roll. */
export function pickIfAny<Item>(dice: Dice, items: readonly Item[]): Item | undefined {
  return items.length === 0 ? undefined : pickOne(dice, items);
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = between(dice, 0, last);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

export function pickByWeight<Item extends { weight: number }>(dice: Dice, items: readonly Item[]): Item | undefined {
  let left = uniformFloat64(dice) * items.reduce((sum, item) => sum + item.weight, 0);
  return items.find((item) => {
    left -= item.weight;
    return left < 0;
  });
}

const SEED_HEX_DIGITS = 8;

export function diceFor(seed: string): RandomGenerator {
  const generator = xoroshiro128plus(Number.parseInt(hashText(seed).slice(-SEED_HEX_DIGITS), 16) | 0);
  // A freshly seeded generator's first rolls barely depend on the seed.
  generator.jump();
  return generator;
}
