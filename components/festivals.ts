/** A contest under way, and the results of those that are over. */
import * as z from 'zod/mini';
import { MAX_COUNT, STUFFS } from '#components/effects/language.ts';
import { CONTEST_STEPS, ENTRANTS, ROUNDS } from '#components/festivals/shapes.ts';
import { derived, field, saved, unchecked } from './define.ts';

const scores = z.record(z.enum(ENTRANTS), field.count);
const counts = z.record(z.enum(STUFFS), z.int().check(z.gte(0), z.lte(MAX_COUNT)));

/** On the shop, for as long as the keeper is on stage. */
export const Contest = saved(
  { on: ['Shop'] },
  {
    step: z.enum(CONTEST_STEPS),
    /** The rounds that are over. The counts are those of the keeper's potion, or null for a pass. */
    judged: z.readonly(z.array(z.object({ scores, counts: z.nullable(counts) })).check(z.maxLength(ROUNDS))),
  },
);

/** On the shop until the last round is over: how the cauldron on the stage differs from the keeper's own. */
export const StagePot = saved(
  { on: ['Contest'] },
  {
    /** A twist's id, or empty. */
    twist: field.text,
    leastCapacity: field.count,
    /** Ingredients that are known to meet the briefs, which a counter that fills itself takes first. */
    kindsAsked: z.readonly(z.array(field.text)),
  },
);

/** On the judge, whose order is the round being brewed. */
export const Round = saved(
  { on: ['Order'] },
  {
    /** A brief's id; empty when the order's story is the brief. */
    brief: field.text,
    leastIngredients: field.count,
  },
);

/** Put on the shop; `runContest` takes it off. */
export const ContestIntent = derived({ wish: unchecked<'enter' | 'continue' | 'pass'>() });

const result = z.object({
  week: field.count,
  /** Ids, which may outlive their rows. */
  story: field.text,
  twist: field.text,
  guest: field.text,
  totals: scores,
  place: z.int().check(z.gte(1), z.lte(ENTRANTS.length)),
  coins: field.count,
  renown: field.count,
});
export type FestivalResult = z.infer<typeof result>;

/** On the shop, from its first contest on. */
export const FestivalResults = saved({ on: ['Shop'] }, { results: z.readonly(z.array(result)) });
