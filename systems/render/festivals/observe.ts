/** What the renderer takes from a contest each frame. */
import { RIVAL_LOOK } from '#components/core/looks.ts';
import type { ContestStep, Entrant, Scores } from '#components/festivals/shapes.ts';
import type { World } from '#components/world.ts';
import { cauldronOf, mixOf } from '#systems/brewing/index.ts';
import { bottledTaste, mixColour } from '#systems/brewing/rules/index.ts';
import { contestOf, judgeOf, todaysFestival } from '#systems/festivals/index.ts';
import { standingsOf, totalsOf } from '#systems/festivals/rules/index.ts';
import { fitsOrder, marksOf } from '#systems/orders/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';

export interface SeenContest {
  /** The festival's, from 1 to 4. */
  readonly number: number;
  readonly step: ContestStep;
  readonly roundsJudged: number;
  readonly looks: Readonly<Record<'judge' | 'rival' | 'guest', string>>;
  /** The looks of the regulars who watch. */
  readonly crowd: readonly string[];
  /** How many of the round's marks the pot would pass if it were bottled now. */
  readonly stars: number;
  /** The latest round's. The colour is of the keeper's potion, and null for a pass. */
  readonly tasted: { readonly scores: Scores; readonly colour: string | null; readonly bottle: string } | null;
  /** The leader first. */
  readonly standings: readonly Entrant[];
}

export function observeContest(world: World): SeenContest | null {
  const contest = contestOf(world);
  const festival = contest && todaysFestival(world);
  if (!contest || !festival) return null;
  const { customers, potions } = world.content;
  const lookOf = (id: string) => customers.get(id)?.look ?? '';
  const watching = [...customers.values()].filter(({ id, regular }) => regular && id !== festival.guest);
  const latest = contest.judged.at(-1);
  return {
    number: festival.number,
    step: contest.step,
    roundsJudged: contest.judged.length,
    looks: { judge: lookOf(festival.story.customer), rival: RIVAL_LOOK, guest: lookOf(festival.guest) },
    crowd: watching.map((_, seat) => watching[(seat + festival.week * 5) % watching.length].look),
    stars: starsInPot(world),
    tasted: latest
      ? {
          scores: latest.scores,
          colour: latest.counts && mixColour(latest.counts),
          bottle: potions.get(festival.rounds[contest.judged.length - 1].type)?.bottle ?? '',
        }
      : null,
    standings: standingsOf(totalsOf(contest.judged)),
  };
}

function starsInPot(world: World): number {
  const judge = judgeOf(world);
  const taste = bottledTaste(mixOf(world, cauldronOf(world)));
  return judge !== undefined && fitsOrder(world, judge, taste)
    ? starsFor(taste.counts.potency, marksOf(world, judge))
    : 0;
}
