/** What a festival's render systems are given to work on, and what they remember. None of it is game state. */
import { type Frame, KINDLING_SECONDS, type Moment } from '#components/core/stage.ts';
import type { SeenContest } from '#render/festivals/observe.ts';
import type { BuiltGreen } from '#render/festivals/scenery/build-green.ts';
import type { Stage } from '#render/shop/stage.ts';

export class Recollection {
  /** Names the step and the moment on show, so that a change can be noticed. */
  scene = '';
  /** Seconds since that changed, and since the podium was first shown. */
  age = 0;
  podiumAge = 0;
  stars = 0;
  /** How the crowd is taking the latest thing that happened, and for how many seconds it has. */
  reaction: { kind: 'applaud' | 'cheer' | 'droop'; age: number } | null = null;
  isFlameLit = false;
}

export interface Show {
  readonly stage: Stage;
  readonly frame: Frame;
  readonly green: BuiltGreen;
  readonly contest: SeenContest;
  readonly recollection: Recollection;
}

/** Until the interface has said otherwise, the judge is speaking. */
export const momentOf = ({ frame }: Show): Moment => frame.moment ?? { kind: 'speech', who: 'judge' };

/** While the keeper thinks, the low tier's frames belong to the cauldron: whatever stands still there is cached. */
export const isResting = ({ stage, contest }: Show): boolean => stage.tier.cachesRoom && contest.step === 'brewing';

export function isFlameLit(show: Show): boolean {
  const { kind } = momentOf(show);
  const hasCaught = show.frame.reducedMotion || show.recollection.age >= KINDLING_SECONDS;
  return show.green.theme === 'eve' && (kind === 'podium' || (kind === 'flame' && hasCaught));
}
