/** What the player has done outside any shop. It is kept with the options, and travels in every export. */
import * as z from 'zod/mini';
import { MARKET_STATES } from '#components/market.ts';

const WEEKS_KEPT = 30;
const numbersById = z.catch(z.record(z.string(), z.int()), {});

const weekRecord = z.object({
  /** Milliseconds since 1970, when it ended. */
  at: z.number(),
  seed: z.string(),
  kit: z.string(),
  step: z.int(),
  state: z.enum(MARKET_STATES),
  day: z.int(),
  stars: z.int(),
  potency: z.int(),
  charms: z.array(z.string()),
});

export const PROGRESS_FIELDS = {
  /** The fewest lines in which each talisman level has been drawn outside a campaign. */
  freeDrawings: numbersById,
  /** The most potency reached in each puzzle of the book. */
  puzzleBests: numbersById,
  /** The highest step won with each kit. */
  marketWins: numbersById,
  /** The latest first. */
  marketWeeks: z.catch(z.array(weekRecord), []),
};

const progressSchema = z.object(PROGRESS_FIELDS);
export type Progress = z.infer<typeof progressSchema>;
export type WeekRecord = z.infer<typeof weekRecord>;

export const progressIn = (stored: unknown): Progress => progressSchema.parse({ ...Object(stored) });

type Numbers = Readonly<Record<string, number>>;

function bestOfEach(
  own: Numbers,
  other: Numbers,
  better: (first: number, second: number) => number,
): Record<string, number> {
  const best = new Map(Object.entries(own));
  for (const [id, value] of Object.entries(other)) best.set(id, better(value, best.get(id) ?? value));
  return Object.fromEntries(best);
}

/** Progress only grows, so the same news may come twice, and in any order. */
export function merged(own: Progress, news: Partial<Progress>): Progress {
  const keyOf = ({ at: _at, ...week }: WeekRecord) =>
    JSON.stringify(Object.entries(week).sort(([a], [b]) => (a < b ? -1 : 1)));
  const weeks = new Map([...(news.marketWeeks ?? []), ...own.marketWeeks].map((week) => [keyOf(week), week]));
  return {
    freeDrawings: bestOfEach(own.freeDrawings, news.freeDrawings ?? {}, Math.min),
    puzzleBests: bestOfEach(own.puzzleBests, news.puzzleBests ?? {}, Math.max),
    marketWins: bestOfEach(own.marketWins, news.marketWins ?? {}, Math.max),
    marketWeeks: [...weeks.values()].sort((first, second) => second.at - first.at).slice(0, WEEKS_KEPT),
  };
}
