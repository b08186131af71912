/** What winning has opened. */
import type { KitDef } from '#components/market/rows.ts';
import type { Progress } from '#src/save/progress.ts';

type Wins = Pick<Progress, 'marketWins'>;

/** A win counts for its step, once with each kit. */
export const winsStillNeeded = (kit: KitDef, { marketWins }: Wins): number =>
  Math.max(
    0,
    Object.values(marketWins).reduce((left, step) => left - step, kit.wins),
  );

export const highestStepOpen = ({ marketWins }: Wins): number => Math.max(0, ...Object.values(marketWins)) + 1;
