/** Fits the hearth of a world that was saved with other sheets to today's. */
import { despawn, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { readable } from '#src/save/losses.ts';
import { phaseOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import {
  cutOverstretchedThreads,
  hearthOf,
  isHearthAwake,
  removeTower,
  syncPermanentTowers,
} from '#systems/hearth/index.ts';

/** Cards and towers that no longer exist are cleared away. Returns a note for each habit that goes with them. */
export function fitHearth(world: World): string[] {
  if (!isHearthAwake(world)) return [];
  const { Hearth, PermanentTower, EventTower, Remedy } = world.components;
  const { towers, events, remedies } = world.content;
  const hearth = hearthOf(world);
  const habitsNow = () => each(world, Remedy).flatMap((remedy) => (Remedy.isHabit[remedy] ? [Remedy.id[remedy]] : []));
  const habitsBefore = habitsNow();

  Hearth.hand[hearth] = Hearth.hand[hearth].filter((id) => remedies.has(id));
  for (const remedy of each(world, Remedy)) if (!remedies.has(Remedy.id[remedy])) despawn(world, remedy);
  for (const tower of each(world, EventTower)) if (!events.has(EventTower.id[tower])) removeTower(world, tower);
  for (const tower of each(world, PermanentTower)) if (!towers.has(PermanentTower.id[tower])) removeTower(world, tower);
  if (phaseOf(world) === 'morning') syncPermanentTowers(world);
  else cutOverstretchedThreads(world);

  const kept = habitsNow();
  return habitsBefore.filter((id) => !kept.includes(id)).map((id) => t('lost.habit', { lost: readable(id) }));
}
