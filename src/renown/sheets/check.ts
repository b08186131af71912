/** Checks that every keeper has a rank and an ending, and that offers name ranks that exist. */
import type { EndingDef } from '#components/renown/rows.ts';
import type { Fault } from '#src/content/faults.ts';
import { checkReference, faultOfSheet, isAllRead, placeOf } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';

export function* checkRenown({ ranks, endings, offers }: Sheets): Iterable<Fault> {
  if (isAllRead(ranks) && ![...ranks.rows.values()].some(({ renown }) => renown === 0)) {
    yield faultOfSheet(ranks, 'The game needs a first rank, with a renown of 0.');
  }
  const isForAnyone = ({ rank, wins, friends }: EndingDef) => rank <= 1 && wins + friends === 0;
  if (isAllRead(endings) && ![...endings.rows.values()].some(isForAnyone)) {
    yield faultOfSheet(endings, 'The game needs an ending that asks for nothing.');
  }
  for (const { id, rank } of offers.rows.values()) yield* checkReference(placeOf(offers, id, 'rank'), rank, ranks);
}
