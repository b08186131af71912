/** A brew left overnight in a steeping pot grows stronger, once. */
import { attach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { isNewDay } from '#systems/core/index.ts';
import { steepingGainOf } from './queries.ts';

export function steepOvernight(world: World): void {
  if (!isNewDay(world)) return;
  const { Cauldron, BrewIntent } = world.components;
  const step = { type: 'steep', gain: steepingGainOf(world) } as const;
  for (const cauldron of each(world, Cauldron)) {
    const hasSteeped = Cauldron.moves[cauldron].some((move) => move.type === 'steep');
    if (Cauldron.steeps[cauldron] && !hasSteeped) attach(world, cauldron, BrewIntent, { step });
  }
}
