/** Fits the hearth of a world that was saved with other sheets to today's. */
import { despawn, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { readable, type Worth } from '#src/save/worth.ts';
import { phaseOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import {
  cutOverstretchedThreads,
  hearthOf,
  isHearthAwake,
  removeTower,
  syncPermanentTowers,
} from '#systems/hearth/index.ts';

/** Cards and towers that no longer exist are cleared away. Returns a note for each habit and skill that goes. */
export function fitHearth(world: World, worth: Worth): string[] {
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
  const lostHabits = habitsBefore.filter((id) => !kept.includes(id));
  return [...lostHabits.map((id) => t('lost.habit', { lost: readable(id) })), ...refundSkills(world, worth)];
}

/** One whose cost the save did not note stays learned, for when its row comes back. */
function refundSkills(world: World, worth: Worth): string[] {
  const { skills, paths } = world.components.Practice;
  const hearth = hearthOf(world);
  const lost = Object.entries(worth.skills).filter(
    ([id]) => skills[hearth].includes(id) && !world.content.skills.has(id),
  );
  return lost.map(([id, { path, cost }]) => {
    skills[hearth] = skills[hearth].filter((other) => other !== id);
    paths[hearth] = { ...paths[hearth], [path]: paths[hearth][path] + cost };
    return t('lost.skill', { lost: readable(id), cost });
  });
}
