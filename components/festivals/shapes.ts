/** A festival's contest as it is posted, and what happens in it. */
import { CAMPAIGN_DAYS, DAYS_PER_WEEK } from '#components/core/time.ts';
import type { Condition } from '#components/effects/language.ts';
import type { StoryDef } from '#components/orders/rows.ts';
import type { Performance, ThreeMarks } from '#components/orders/shapes.ts';
import type { TwistDef } from './rows.ts';

export const ROUNDS = 3;
export const FESTIVALS_IN_CAMPAIGN = CAMPAIGN_DAYS / DAYS_PER_WEEK;

/** The keeper, the rival, and the regular who makes up the number. Ties go to the earlier. */
export const ENTRANTS = ['keeper', 'rival', 'guest'] as const;
export type Entrant = (typeof ENTRANTS)[number];
export type Scores = Readonly<Record<Entrant, number>>;

/** The judge's welcome; then each round is brewed and tasted; then the prizes. */
export const CONTEST_STEPS = ['welcome', 'brewing', 'tasting', 'podium'] as const;
export type ContestStep = (typeof CONTEST_STEPS)[number];

export interface RoundPlan {
  /** The id of its brief; empty when it is the festival's own. */
  readonly brief: string;
  readonly title: string;
  readonly line: string;
  readonly type: string;
  /** The brief's own, and that together with the finale's least number of ingredients. */
  readonly ownCondition: Condition | null;
  readonly condition: Condition | null;
  /** What the other two will score. */
  readonly rival: number;
  readonly guest: number;
}

/** All of it follows from the seed, the week, the sheets and the tuning, and nothing from how the keeper has done. */
export interface Festival {
  readonly story: StoryDef;
  readonly week: number;
  readonly day: number;
  /** From 1 to 4, and round again in endless play. */
  readonly number: number;
  readonly isFinale: boolean;
  /** null if the sheet has none for this week. */
  readonly twist: TwistDef | null;
  /** The cauldron on the stage holds at least this many ingredients. */
  readonly lentCapacity: number;
  readonly leastIngredients: number;
  /** The id of the regular who enters. */
  readonly guest: string;
  readonly rounds: readonly RoundPlan[];
}

export type FestivalEvent =
  | { readonly type: 'contestStep'; readonly step: ContestStep | 'over' }
  | {
      readonly type: 'judged';
      /** The festival's number. */
      readonly festival: number;
      readonly marks: ThreeMarks;
      readonly stars: number;
      readonly potency: number;
      readonly performance: Performance;
    };
