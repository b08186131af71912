/** Fits the hearth of a world that was saved with other sheets to today's. */
import { despawn, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { readable } from '#src/save/losses.ts';
import { phaseOf, shopOf } from '#systems/core/queries.ts';
import { t } from '#systems/core/rules/text.ts';
import { isHearthAwake } from '#systems/hearth/queries.ts';
import { cutOverstretchedThreads, removeTower, syncPermanentTowers } from '#systems/hearth/towers.ts';

/** Cards and towers that no longer exist are cleared away. Returns a note for each habit that goes with them. */
export function fitHearth(world: World): string[] {
  if (!isHearthAwake(world)) return [];
  const { Hearth, PermanentTower, EventTower, Remedy } = world.components;
  const { towers, events, remedies } = world.content;
  const shop = shopOf(world);
  const habitsNow = () => each(world, Remedy).flatMap((remedy) => (Remedy.isHabit[remedy] ? [Remedy.id[remedy]] : []));
  const habitsBefore = habitsNow();

  Hearth.hand[shop] = Hearth.hand[shop].filter((id) => remedies.has(id));
  for (const remedy of each(world, Remedy)) if (!remedies.has(Remedy.id[remedy])) despawn(world, remedy);
  for (const tower of each(world, EventTower)) if (!events.has(EventTower.id[tower])) removeTower(world, tower);
  for (const tower of each(world, PermanentTower)) if (!towers.has(PermanentTower.id[tower])) removeTower(world, tower);
  if (phaseOf(world) === 'morning') syncPermanentTowers(world);
  else cutOverstretchedThreads(world);

  const kept = habitsNow();
  return habitsBefore.filter((id) => !kept.includes(id)).map((id) => t('lost.habit', { lost: readable(id) }));
}
