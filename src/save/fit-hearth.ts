/** Fits the hearth of a world that was saved with other sheets to today's. */
import { cutOverstretchedThreads, furnishMantel, removeTower } from '#actions/towers.ts';
import { despawn, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { isHearthAwake } from '#queries/hearth.ts';
import { phaseOf, shopOf } from '#queries/shop.ts';
import { t } from '#rules/text.ts';
import { readable } from './losses.ts';

/** Cards and towers that no longer exist are cleared away. Returns a note for each habit that goes with them. */
export function fitHearth(world: World): string[] {
  if (!isHearthAwake(world)) return [];
  const { Hearth, Mainstay, Happening, Remedy } = world.components;
  const { towers, events, remedies } = world.content;
  const shop = shopOf(world);
  const habitsNow = () => each(world, Remedy).flatMap((remedy) => (Remedy.isHabit[remedy] ? [Remedy.id[remedy]] : []));
  const habitsBefore = habitsNow();

  Hearth.hand[shop] = Hearth.hand[shop].filter((id) => remedies.has(id));
  for (const remedy of each(world, Remedy)) if (!remedies.has(Remedy.id[remedy])) despawn(world, remedy);
  for (const tower of each(world, Happening)) if (!events.has(Happening.id[tower])) removeTower(world, tower);
  for (const tower of each(world, Mainstay)) if (!towers.has(Mainstay.id[tower])) removeTower(world, tower);
  if (phaseOf(world) === 'morning') furnishMantel(world);
  else cutOverstretchedThreads(world);

  const kept = habitsNow();
  return habitsBefore.filter((id) => !kept.includes(id)).map((id) => t('lost.habit', { lost: readable(id) }));
}
