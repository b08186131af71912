/** Reads about the campaign as a whole. */
import type { Content } from '#components/core/content.ts';
import { CAMPAIGN_DAYS } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { EndingDef } from '#components/renown/rows.ts';
import type { World } from '#components/world.ts';
import { dayOf, isOnStage, isSandbox, phaseOf, shopOf } from '#systems/core/index.ts';
import { festivalResults, festivalsWon } from '#systems/festivals/index.ts';
import { standingOf } from '#systems/regulars/index.ts';
import { rankNumberOf } from '#systems/renown/index.ts';

export function isEndingDue(world: World): boolean {
  const day = dayOf(world);
  const isOver = day > CAMPAIGN_DAYS || (day === CAMPAIGN_DAYS && phaseOf(world) === 'evening');
  return isOver && !isSandbox(world) && !isOnStage(world) && !world.components.Campaign.endingSeen[shopOf(world)];
}

/** The least first. */
export const endingsOf = (content: Content): EndingDef[] =>
  [...content.endings.values()].sort((first, second) => first.grandeur - second.grandeur);

/** The grandest that the month has earned so far. */
export function endingEarned(world: World): EndingDef {
  const { Regular } = world.components;
  const made = each(world, Regular).filter((regular) => standingOf(world, Regular.id[regular]) === 'friend').length;
  // A released save served festivals before there were contests, and should not be shut out of an ending by that.
  const uncontested = world.components.Campaign.festivalsServed[shopOf(world)].filter(
    (week) => !festivalResults(world).some((result) => result.week === week),
  ).length;
  const isEarned = ({ rank, wins, friends }: EndingDef) =>
    rankNumberOf(world) >= rank && festivalsWon(world) + uncontested >= wins && made >= friends;
  const endings = endingsOf(world.content);
  return endings.findLast(isEarned) ?? endings[0];
}

/** The id of the ending that is on show or was shown; null before that, and in a save from when there was only one. */
export function endingOf(world: World): string | null {
  if (isEndingDue(world)) return endingEarned(world).id;
  return (
    each(world, world.components.Ending)
      .map((shop) => world.components.Ending.id[shop])
      .at(0) ?? null
  );
}
