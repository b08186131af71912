/** The coming festival as its poster has it, the contest under way, and the results so far. */
import { rowOf } from '#components/core/content.ts';
import type { Phrase } from '#components/effects/language.ts';
import type { FestivalResult } from '#components/festivals.ts';
import type { TwistDef } from '#components/festivals/rows.ts';
import { type ContestStep, type Entrant, ENTRANTS, type Festival, type Scores } from '#components/festivals/shapes.ts';
import type { CustomerDef } from '#components/orders/rows.ts';
import type { World } from '#components/world.ts';
import { potionTypeView, type PotionTypeView } from '#src/brewing/view/recipes.ts';
import { effectView, type EffectView } from '#src/ingredients/view/ingredient.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { dayOf, isMarket, isOnStage } from '#systems/core/index.ts';
import { describeCondition, partsOf } from '#systems/effects/rules/index.ts';
import {
  comingFestival,
  contestOf,
  festivalResults,
  type Prize,
  prizeFor,
  todaysFestival,
} from '#systems/festivals/index.ts';
import { totalsOf } from '#systems/festivals/rules/index.ts';

export type Villager = Pick<CustomerDef, 'id' | 'name' | 'look' | 'pace'>;

export interface TwistView {
  readonly name: string;
  readonly text: string;
  readonly effects: readonly EffectView[];
}

export const twistView = (twist: TwistDef | null): TwistView | null =>
  twist && { name: twist.name, text: twist.text, effects: twist.essence.effects.map(effectView) };

export interface RoundView {
  readonly title: string;
  readonly line: string;
  readonly type: PotionTypeView;
  /** Without the finale's least number of ingredients, which is said once for all three. */
  readonly needs: readonly Phrase[];
  readonly rival: number;
  readonly guest: number;
}

export interface ContestView {
  readonly step: ContestStep;
  /** The rounds that are over. */
  readonly scores: readonly Scores[];
  readonly totals: Scores;
  /** From the podium on. */
  readonly result: FestivalResult | null;
  readonly next: ActionView;
  readonly pass: ActionView;
}

export interface FestivalView
  extends Pick<Festival, 'week' | 'number' | 'isFinale' | 'lentCapacity' | 'leastIngredients'> {
  readonly title: string;
  /** What the host says when it is all over. */
  readonly ending: string;
  readonly inDays: number;
  readonly host: Villager;
  readonly guest: Villager;
  readonly twist: TwistView | null;
  readonly rounds: readonly RoundView[];
  readonly rivalsTotal: number;
  /** From first place to third. A market week's contest has none. */
  readonly prizes: readonly Prize[];
  readonly enter: ActionView;
  /** While the keeper is on stage. */
  readonly contest: ContestView | null;
}

export interface ResultView extends Pick<FestivalResult, 'week' | 'place'> {
  readonly title: string;
  readonly twist: string;
  readonly totals: Readonly<Record<Entrant, number>>;
}

function contestView(world: World): ContestView | null {
  const contest = contestOf(world);
  if (!contest) return null;
  const results = festivalResults(world);
  return {
    step: contest.step,
    scores: contest.judged.map(({ scores }) => scores),
    totals: totalsOf(contest.judged),
    result: contest.step === 'podium' ? (results.at(-1) ?? null) : null,
    next: actionView(world, { type: 'continueContest' }),
    pass: actionView(world, { type: 'passRound' }),
  };
}

export function festivalView(world: World): FestivalView | null {
  const festival = isOnStage(world) ? todaysFestival(world) : comingFestival(world);
  if (!festival) return null;
  const { story, twist, rounds, week, number, isFinale, lentCapacity, leastIngredients } = festival;
  const villager = (id: string): Villager => {
    const { name, look, pace } = rowOf(world.content.customers, id);
    return { id, name, look, pace };
  };
  return {
    week,
    number,
    isFinale,
    lentCapacity,
    leastIngredients,
    title: story.title,
    ending: story.ending,
    inDays: festival.day - dayOf(world),
    host: villager(story.customer),
    guest: villager(festival.guest),
    twist: twistView(twist),
    rounds: rounds.map(({ title, line, type, ownCondition, rival, guest }) => ({
      title,
      line,
      type: potionTypeView(world.content, type),
      needs: partsOf(ownCondition).map((part) => describeCondition(part)),
      rival,
      guest,
    })),
    rivalsTotal: rounds.reduce((sum, { rival }) => sum + rival, 0),
    prizes: isMarket(world) ? [] : ENTRANTS.map((_, index) => prizeFor(world, festival, index + 1)),
    enter: actionView(world, { type: 'enterContest' }),
    contest: contestView(world),
  };
}

/** A festival or a twist that has left the sheets goes by its id. */
export function resultViews(world: World): ResultView[] {
  const { stories, twists } = world.content;
  return festivalResults(world).map(({ week, place, totals, story, twist }) => ({
    week,
    place,
    totals,
    title: stories.get(story)?.title ?? story,
    twist: twists.get(twist)?.name ?? twist,
  }));
}
