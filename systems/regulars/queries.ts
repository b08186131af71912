/** Reads about the shop's standing with its regulars. */
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { CustomerDef, StoryDef } from '#components/orders/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { hasOpened, tuned } from '#systems/core/index.ts';
import { isTold } from '#systems/story/index.ts';
import { REGULARS } from './tuning.ts';

export type Standing = 'friend' | 'neutral' | 'cross';

/** undefined until they have been greeted once, and for anyone who is no regular. */
export function regularOf(world: World, id: string): Entity | undefined {
  const { Regular } = world.components;
  return each(world, Regular).find((regular) => Regular.id[regular] === id);
}

export function standingOf(world: World, id: string): Standing {
  const regular = regularOf(world, id);
  if (regular === undefined) return 'neutral';
  const bond = world.components.Regular.bond[regular];
  if (bond >= tuned(world, REGULARS.friendFrom)) return 'friend';
  return bond < tuned(world, REGULARS.dislikeBelow) ? 'cross' : 'neutral';
}

export function questOf(world: World, id: string): StoryDef[] {
  const parts = [...world.content.stories.values()].filter((story) => story.kind === 'quest' && story.customer === id);
  return parts.sort((first, second) => first.part - second.part);
}

export function customerDef(world: World, customer: Entity): CustomerDef {
  return rowOf(world.content.customers, world.components.Customer.id[customer]);
}

/** What a regular who trusts the shop would ask for next, if its potion type is known and its scene told. */
export function nextQuestPart(world: World, customer: Entity): StoryDef | undefined {
  const { id } = customerDef(world, customer);
  const regular = regularOf(world, id);
  if (regular === undefined || world.components.Regular.bond[regular] < tuned(world, REGULARS.questFrom))
    return undefined;
  const next = questOf(world, id).at(world.components.Regular.questDone[regular]);
  if (!next || !isTold(world, next.after)) return undefined;
  return hasOpened(world, 'potionTypes', rowOf(world.content.potions, next.type).day) ? next : undefined;
}
