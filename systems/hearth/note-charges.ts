/** Remembers how many charges the player has lit by hand, so that arranging does not undo that choice. */
import { attach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { phaseOf } from '#systems/core/index.ts';
import { chargesOf, chargingOf } from './charge-queries.ts';

export function noteCharges(world: World): void {
  const { Hearth, LaidByHand, Charging } = world.components;
  for (const hearth of each(world, Hearth, LaidByHand)) {
    if (!Hearth.isTended[hearth] || phaseOf(world) !== 'morning') continue;
    attach(world, hearth, Charging, { ...chargingOf(world), byHand: chargesOf(world) });
  }
}
