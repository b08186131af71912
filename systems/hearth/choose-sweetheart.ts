/** Answers a CourtingIntent: a friend's tower becomes a sweetheart's, or a friend's again. */
import { takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { syncPermanentTowers } from './towers.ts';

export function chooseSweetheart(world: World): void {
  for (const [hearth, { regular }] of takeAll(world, world.components.CourtingIntent)) {
    world.components.Hearth.sweetheart[hearth] = regular;
    syncPermanentTowers(world);
    world.events.push({ type: 'sweetheartChosen', regular });
  }
}
