/** The one way in which a fact becomes known. */
import type { Taste } from '#components/effects/mix.ts';
import { attach } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';
import { meets } from '#systems/effects/rules/index.ts';
import type { OutcomeDef } from '#components/story/rows.ts';
import { factsOf, isDecided, outcomesOf } from './queries.ts';

export function noteFacts(world: World, facts: readonly string[]): void {
  attach(world, shopOf(world), world.components.Chronicle, { facts: [...new Set([...factsOf(world), ...facts])] });
}

/** The first way that the potion meets; failing all, the last. */
export const wayOf = (ways: readonly OutcomeDef[], potion: Taste): OutcomeDef | undefined =>
  ways.find(({ condition }) => !condition || meets(potion, condition)) ?? ways.at(-1);

/** For the potion that has answered a story. A choice is made once. */
export function decideByPotion(world: World, story: string, potion: Taste): void {
  const way = wayOf(outcomesOf(world.content, story), potion);
  if (way && !isDecided(world, story)) noteFacts(world, [way.id]);
}

/** For a choice that was passed by, as in a quest that was finished before there were choices. */
export function decideByDefault(world: World, id: string): void {
  const first = outcomesOf(world.content, id).at(0);
  if (first && !isDecided(world, id)) noteFacts(world, [first.id]);
}
