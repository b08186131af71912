/** Fits a contest and a draft that were saved with other sheets to today's. Rounds already judged keep their scores. */
import { despawn, each } from '#components/entities.ts';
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

/** Charms that have gone are replaced by others, so that the choice is not lost. */
export function fitDrafts(world: World): void {
  const { CharmDraft } = world.components;
  const { charms } = world.content;
  for (const draft of each(world, CharmDraft)) {
    const offered = CharmDraft.ids[draft];
    const ids = new Set([...offered.filter((id) => charms.has(id)), ...charms.keys()]);
    CharmDraft.ids[draft] = [...ids].slice(0, offered.length);
    if (ids.size === 0) despawn(world, draft);
  }
}
