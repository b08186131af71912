/** Fits a contest and a draft that were saved with other sheets to today's. Rounds already judged keep their scores. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { callJudge, callOff, contestOf, dismissJudge, setStagePot, todaysFestival } from '#systems/festivals/index.ts';

export function fitContest(world: World): void {
  const contest = contestOf(world);
  if (!contest) return;
  const festival = todaysFestival(world);
  if (!festival) return callOff(world);
  if (contest.step !== 'podium') setStagePot(world, festival);
  dismissJudge(world);
  if (contest.step === 'brewing') callJudge(world, festival);
}

/** A draft that offered a charm which has gone is dealt afresh. */
export function fitDrafts(world: World): void {
  const { CharmDraft } = world.components;
  for (const draft of each(world, CharmDraft)) {
    if (!CharmDraft.ids[draft].every((id) => world.content.charms.has(id))) CharmDraft.ids[draft] = [];
  }
}
