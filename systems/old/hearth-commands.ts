/** The commands of the hearth. They change towers and threads, and `flowEnergy` works out what follows. */
import { rowOf } from '#components/core/content.ts';
import { attach, detach, get, has, holderOf } from '#components/entities.ts';
import type { HearthCommand, HearthEvent } from '#components/hearth/shapes.ts';
import type { World } from '#components/world.ts';
import { spawnRemedy } from '#prefabs/hearth.ts';
import type { CommandOf } from '#systems/commands.ts';
import { dayOf, phaseOf, shopOf } from '#systems/core/queries.ts';
import { arrangeHearth } from '#systems/hearth/arranging.ts';
import { isHearthAwake, isHearthOff } from '#systems/hearth/queries.ts';
import {
  cutOverstretchedThreads,
  rebuildAllEnergy,
  rebuildEnergy,
  setThread,
  syncPermanentTowers,
  takeBackRemedy,
} from '#systems/hearth/towers.ts';
import type { Handlers } from './handlers.ts';

function tend(world: World, event: HearthEvent): void {
  world.components.Hearth.isTended[shopOf(world)] = true;
  if (event.type !== 'hearthArranged') attach(world, shopOf(world), world.components.LaidByHand, {});
  world.events.push(event);
}

function playRemedy(world: World, { id, tower }: CommandOf<'playRemedy'>): void {
  const { hand } = world.components.Hearth;
  const shop = shopOf(world);
  hand[shop] = hand[shop].filter((held) => held !== id);
  spawnRemedy(world, get(world, tower), id);
  rebuildEnergy(world, get(world, tower));
  tend(world, { type: 'remedyPlayed', id });
}

function liftRemedy(world: World, command: CommandOf<'liftRemedy'>): void {
  const remedy = get(world, command.remedy);
  const tower = holderOf(world, remedy);
  takeBackRemedy(world, remedy);
  rebuildEnergy(world, tower);
  tend(world, { type: 'remedyLifted' });
}

function learnSkill(world: World, { id }: CommandOf<'learnSkill'>): void {
  const { paths, skills } = world.components.Practice;
  const shop = shopOf(world);
  const { path, cost } = rowOf(world.content.skills, id);
  paths[shop] = { ...paths[shop], [path]: paths[shop][path] - cost };
  skills[shop] = [...skills[shop], id];
  rebuildAllEnergy(world);
  world.events.push({ type: 'skillLearned', id });
}

/** An option changes nothing that was earned or made, so a layout of the player's own stands for today. */
function switchHearth(world: World, { isOn }: CommandOf<'switchHearth'>): void {
  const { HearthOff, LaidByHand } = world.components;
  const shop = shopOf(world);
  if (isOn) return detach(world, shop, HearthOff);
  if (isHearthOff(world)) return;
  attach(world, shop, HearthOff, {});
  if (isHearthAwake(world) && phaseOf(world) === 'morning' && !has(world, shop, LaidByHand)) arrangeHearth(world);
}

export const HEARTH_HANDLERS: Handlers<HearthCommand> = {
  linkTowers(world, { from, to }) {
    setThread(world, get(world, from), get(world, to));
    tend(world, { type: 'threadTied' });
  },
  cutThread(world, { from }) {
    setThread(world, get(world, from), null);
    tend(world, { type: 'threadCut' });
  },
  moveTower(world, { tower, column, row }) {
    attach(world, get(world, tower), world.components.Tower, { column, row });
    cutOverstretchedThreads(world);
    tend(world, { type: 'towerMoved' });
  },
  playRemedy,
  liftRemedy,
  keepHabit(world, command) {
    const { Remedy } = world.components;
    const remedy = get(world, command.remedy);
    Remedy.isHabit[remedy] = true;
    tend(world, { type: 'habitKept', id: Remedy.id[remedy] });
  },
  arrangeHearth(world) {
    arrangeHearth(world);
    tend(world, { type: 'hearthArranged' });
  },
  learnSkill,
  chooseSweetheart(world, { regular }) {
    world.components.Hearth.sweetheart[shopOf(world)] = regular;
    syncPermanentTowers(world);
    world.events.push({ type: 'sweetheartChosen', regular });
  },
  closeReview(world) {
    world.components.Diary.lastReview[shopOf(world)] = dayOf(world);
  },
  switchHearth,
};
