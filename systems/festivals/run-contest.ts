/** Answers a ContestIntent: takes the keeper on stage, through the rounds to the podium, and home again. */
import { attach, detach, each, takeAll } from '#components/entities.ts';
import { type Festival, ROUNDS } from '#components/festivals/shapes.ts';
import type { World } from '#components/world.ts';
import { cauldronOf, emptyCauldron, rebuildContents, recipeIn } from '#systems/brewing/index.ts';
import { isNewDay, isOnStage, shopOf } from '#systems/core/index.ts';
import { setOutFirst } from '#systems/pantry/index.ts';
import { kindsForBriefs } from './brief-kinds.ts';
import { todaysFestival } from './poster-queries.ts';
import { awardPrizes } from './prizes.ts';
import { contestOf } from './queries.ts';
import { closeRound, dismissJudge, goToStep, openRound, setStagePot } from './rounds.ts';

export function runContest(world: World): void {
  // Only the panel lets a night pass on stage.
  if (isOnStage(world) && isNewDay(world)) leaveStage(world);
  for (const [, { wish }] of takeAll(world, world.components.ContestIntent)) {
    const festival = todaysFestival(world);
    if (!festival) leaveStage(world);
    else if (wish === 'enter') enter(world, festival);
    else if (wish === 'pass') closeRound(world, festival, null);
    else moveOn(world, festival);
  }
}

/** A steeping pot stays at home, with whatever is in it. */
function enter(world: World, festival: Festival): void {
  const { Cauldron, Contest, InUse } = world.components;
  const plainPot = each(world, Cauldron).find((cauldron) => !Cauldron.steeps[cauldron]) ?? cauldronOf(world);
  detach(world, cauldronOf(world), InUse);
  attach(world, plainPot, InUse, {});
  attach(world, shopOf(world), Contest, { step: 'welcome', judged: [] });
  emptyCauldron(world, plainPot, festival.rounds[0].type);
  setStagePot(world, festival);
  rebuildContents(world);
  const kinds = kindsForBriefs(world, festival);
  world.components.StagePot.kindsAsked[shopOf(world)] = kinds;
  setOutFirst(world, kinds);
  goToStep(world, 'welcome');
}

function moveOn(world: World, festival: Festival): void {
  const contest = contestOf(world);
  if (!contest || contest.step === 'podium') leaveStage(world);
  else if (contest.judged.length < ROUNDS) openRound(world, festival);
  else {
    packUp(world);
    attach(world, shopOf(world), world.components.SignIntent, { phase: 'evening' });
    awardPrizes(world, festival, contest);
    goToStep(world, 'podium');
  }
}

function packUp(world: World): void {
  dismissJudge(world);
  detach(world, shopOf(world), world.components.StagePot);
  emptyCauldron(world, cauldronOf(world), recipeIn(world, cauldronOf(world)).type);
  rebuildContents(world);
}

function leaveStage(world: World): void {
  packUp(world);
  callOff(world);
  world.events.push({ type: 'contestStep', step: 'over' });
}

/** Takes away all of a contest but its result. */
export function callOff(world: World): void {
  dismissJudge(world);
  for (const store of [world.components.StagePot, world.components.Contest]) detach(world, shopOf(world), store);
}
