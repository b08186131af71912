/** The only source of chance in the simulation. */
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomStream } from '#components/core.ts';
import type { World } from '#components/world.ts';
import { dayOf, shopOf } from './queries.ts';
import { type Dice, diceFor } from './rules/random.ts';

/** Lends out one of the world's streams, and keeps where it got to. */
export function withDice<Result>(world: World, stream: RandomStream, use: (dice: Dice) => Result): Result {
  const { streams } = world.components.Dice;
  const shop = shopOf(world);
  const dice = xoroshiro128plusFromState(streams[shop][stream]);
  const result = use(dice);
  streams[shop] = { ...streams[shop], [stream]: [...dice.getState()] };
  return result;
}

/** For what is rolled afresh each day. It follows from the seed and the date, so there is nothing to keep. */
export function diceOfTheDay(world: World, purpose: string): Dice {
  return diceFor(`${purpose} ${dayOf(world)} ${world.components.Dice.seed[shopOf(world)]}`);
}
