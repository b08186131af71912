/** As a day begins and as the shop shuts, brings the chronicle up to date and lines up the scenes whose time has come. */
import { attach, detach, each, has } from '#components/entities.ts';
import type { SceneDef, SceneTime } from '#components/story/rows.ts';
import { factOfCourting, factOfMeeting, factOfPlace } from '#components/story/shapes.ts';
import type { World } from '#components/world.ts';
import { dayOf, isNewDay, shopOf, tuned } from '#systems/core/index.ts';
import { decideByDefault, noteFacts } from './facts.ts';
import { areNeedsMet, knows } from './queries.ts';
import { STORY } from './tuning.ts';

export function callScenes(world: World): void {
  const { NewDay, Opening, Closing, ScenesDue } = world.components;
  const shop = shopOf(world);
  if (isNewDay(world)) lineUpScenes(world, NewDay.day[shop], 'morning');
  else if (has(world, shop, Closing)) lineUpScenes(world, dayOf(world), 'evening');
  // What was not heard comes up again.
  else if (has(world, shop, Opening)) detach(world, shop, ScenesDue);
}

export function lineUpScenes(world: World, today: number, time: SceneTime): void {
  noteFacts(world, factsOfTheShop(world));
  decidePassedChoices(world);
  const isDue = (scene: SceneDef) =>
    !knows(world, scene.id) &&
    (scene.at ?? time) === time &&
    scene.day <= today &&
    today <= (scene.lastDay ?? today) &&
    areNeedsMet(world, scene);
  const room = isBrewUnderWay(world) ? 0 : tuned(world, STORY[`${time}Scenes`]);
  const ids = [...world.content.scenes.values()].filter(isDue).map(({ id }) => id);
  attach(world, shopOf(world), world.components.ScenesDue, { ids: ids.slice(0, room) });
}

/** What is left to steep is in no hurry. */
function isBrewUnderWay(world: World): boolean {
  const { Cauldron } = world.components;
  return each(world, Cauldron).some((pot) => !Cauldron.steeps[pot] && Cauldron.moves[pot].length > 0);
}

/** Read from other features' components, so that a save from before there was a chronicle has them too. */
function factsOfTheShop(world: World): string[] {
  const { Regular, FestivalResults, Hearth } = world.components;
  const parts = [...world.content.stories.values()].filter(({ kind }) => kind === 'quest');
  return [
    ...each(world, Regular).flatMap((regular) => [
      factOfMeeting(Regular.id[regular]),
      ...parts
        .filter(({ customer, part }) => customer === Regular.id[regular] && part <= Regular.questDone[regular])
        .map(({ id }) => id),
    ]),
    ...each(world, FestivalResults).flatMap((shop) =>
      FestivalResults.results[shop].map(({ week, place }) => factOfPlace(week, place)),
    ),
    ...each(world, Hearth).flatMap((hearth) =>
      Hearth.sweetheart[hearth] ? factOfCourting(Hearth.sweetheart[hearth]) : [],
    ),
  ];
}

/** The scene that tells how a choice went needs it to have gone some way. */
function decidePassedChoices(world: World): void {
  for (const { of, after } of world.content.outcomes.values()) {
    const telling = world.content.scenes.get(after);
    if (telling && telling.needs.length > 0 && areNeedsMet(world, telling)) decideByDefault(world, of);
  }
}
