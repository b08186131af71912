/** The numbers of `desk` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const DESK = tuningTable('Desk', {
  deskDay: tunable(4, [0, 28, 1], 'day'),
  levelsAhead: tunable(3, [0, 40, 1], 'unsolved levels open'),
  hintedGrade: tunable(3, [0, 6, 1], 'strength at most'),
  firstWax: tunable(2, [0, 10, 1], 'sticks'),
  mostWax: tunable(3, [0, 10, 1], 'sticks'),
  waxAWeek: tunable(3, [0, 21, 1], 'sticks'),
});
