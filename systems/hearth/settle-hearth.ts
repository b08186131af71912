/** As the shop opens the morning's choices become the day's: gifts, gloom, experience and a page of the diary. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { RemedyDef } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { addToShelf } from '#systems/ingredients/index.ts';
import { grantOwedStatuses } from './owed-statuses.ts';
import { awarenessOf, playedToday, remedyDef, usesOf } from './practice-queries.ts';
import { eventDef, gloomAfter, isPowered, poweredStations } from './queries.ts';
import { HEARTH } from './tuning.ts';

const idsOf = (rows: readonly { readonly id: string }[]) => rows.map(({ id }) => id);

export function settleHearth(world: World): void {
  const { Hearth, Opening, EventTower, Remedy, Diary } = world.components;
  if (each(world, Opening).length === 0) return;
  for (const hearth of each(world, Hearth)) {
    const eventsWhere = (powered: boolean) =>
      each(world, EventTower)
        .filter((tower) => isPowered(world, tower) === powered)
        .map((tower) => eventDef(world, tower));
    const tended = eventsWhere(true);
    const left = eventsWhere(false);
    const remedies = playedToday(world).map((remedy) => remedyDef(world, Remedy.id[remedy]));

    const gifts = tended.map(({ gift }) => gift).filter((id) => id !== '');
    for (const id of gifts) addToShelf(world, id);
    Hearth.gloom[hearth] = gloomAfter(world, left, tended.length + remedies.length);

    const entry = {
      day: dayOf(world),
      tended: idsOf(tended),
      left: idsOf(left),
      stations: idsOf(poweredStations(world)),
      remedies: idsOf(remedies),
      gloom: Hearth.gloom[hearth],
    };
    Diary.entries[hearth] = [...Diary.entries[hearth], entry].slice(-DAYS_PER_WEEK);
    grantOwedStatuses(world, hearth);
    world.events.push({ type: 'hearthSettled', tended: tended.length, left: left.length, gifts });
    practise(world, hearth, remedies);
  }
}

/** Only now, so that playing a card and taking it back teaches nothing. */
function practise(world: World, hearth: Entity, remedies: readonly RemedyDef[]): void {
  const { experience, paths, uses } = world.components.Practice;
  const before = awarenessOf(world);
  for (const { id, path, cost } of remedies) {
    const gain = Math.max(1, cost) * tuned(world, HEARTH.experienceAMoment);
    experience[hearth] += gain;
    paths[hearth] = { ...paths[hearth], [path]: paths[hearth][path] + gain };
    uses[hearth] = { ...uses[hearth], [id]: usesOf(world, id) + 1 };
  }
  const awareness = awarenessOf(world);
  if (awareness > before) world.events.push({ type: 'awarenessGrew', awareness });
}
