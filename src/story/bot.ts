/** The bots in a scene. They read nothing, and always take the same side of a choice. */
import type { World } from '#components/world.ts';
import type { Command } from '#systems/commands.ts';
import { isOnStage } from '#systems/core/index.ts';
import { isDecided, outcomesOf, scenesDue } from '#systems/story/index.ts';

export const SIDES = ['first', 'last'] as const;
export type Side = (typeof SIDES)[number];

export const sideOf = <Item>(sides: readonly Item[], side: Side): Item | undefined =>
  sides.at(side === 'first' ? 0 : -1);

export function hearScene(world: World, side: Side): Command | null {
  const id = scenesDue(world).at(0);
  if (id === undefined || isOnStage(world)) return null;
  const outcome = isDecided(world, id) ? undefined : sideOf(outcomesOf(world.content, id), side);
  return outcome ? { type: 'chooseOutcome', id: outcome.id } : { type: 'endScene', id };
}
