/** Reads about the campaign as a whole. */
import { CAMPAIGN_DAYS } from '#components/core/time.ts';
import type { World } from '#components/world.ts';
import { dayOf, isOnStage, isSandbox, phaseOf, shopOf } from '#systems/core/index.ts';

export function isEndingDue(world: World): boolean {
  const day = dayOf(world);
  const isOver = day > CAMPAIGN_DAYS || (day === CAMPAIGN_DAYS && phaseOf(world) === 'evening');
  return isOver && !isSandbox(world) && !isOnStage(world) && !world.components.Campaign.endingSeen[shopOf(world)];
}
