/** Chance for the sound. It is seeded, so that a test or a render can be repeated, and never touches the game's. */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from '#components/core/hash.ts';
import type { Dice } from '#systems/core/rules/index.ts';

const STATE_WORDS = 4;
const HEX_DIGITS_IN_A_WORD = 8;

/** The whole state is hashed, because generators with similar seeds start alike. */
export function diceFor(seed: string): Dice {
  const wordAt = (index: number) => Number.parseInt(hashText(`${index} ${seed}`).slice(-HEX_DIGITS_IN_A_WORD), 16) | 0;
  return xoroshiro128plusFromState(Array.from({ length: STATE_WORDS }, (_, index) => wordAt(index)));
}

export const within = (dice: Dice, [least, most]: readonly [number, number]): number =>
  least + uniformFloat64(dice) * (most - least);
