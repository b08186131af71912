/** Fits a contest that was saved with other sheets to today's. Rounds already judged keep their scores. */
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
