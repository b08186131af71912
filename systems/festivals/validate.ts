/** Refuses a saved contest that could not have come from play. */
import { isFestivalDay } from '#components/core/time.ts';
import { type ContestStep, ROUNDS } from '#components/festivals/shapes.ts';
import { impossible, type SavedEntity } from '#systems/core/index.ts';

/** The fewest and the most rounds that can have been judged. */
const JUDGED_BY: Record<ContestStep, readonly [number, number]> = {
  welcome: [0, 0],
  brewing: [0, ROUNDS - 1],
  tasting: [1, ROUNDS],
  podium: [ROUNDS, ROUNDS],
};

export function validateContest(entities: readonly SavedEntity[]): void {
  const shop = entities.find(({ Contest }) => Contest);
  const judges = entities.filter(({ Round, Customer }) => Round || Customer?.state === 'judging');
  const isSound = judges.every(({ Round, Customer }) => Round && Customer?.state === 'judging');
  if (!isSound || judges.length !== (shop?.Contest?.step === 'brewing' ? 1 : 0)) {
    impossible('a round has one judge, and nothing else has any');
  }
  if (!shop?.Contest || !shop.Calendar) return;

  const { step, judged } = shop.Contest;
  const [fewest, most] = JUDGED_BY[step];
  if (judged.length < fewest || judged.length > most)
    impossible(`a contest is at its ${step} after ${judged.length} rounds`);
  if (!isFestivalDay(shop.Calendar.day)) impossible('a contest is held on a day with no festival');
  const isOver = step === 'podium';
  if (shop.Calendar.phase !== (isOver ? 'evening' : 'open') || isOver === Boolean(shop.StagePot)) {
    impossible(`a contest cannot be at its ${step} at this time of day`);
  }
  if (isOver && !shop.FestivalResults?.results.length) impossible('a contest has a podium, but no result');
}
