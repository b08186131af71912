/** The numbers of `desk` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const DESK = tuningTable('Desk', {
  deskDay: tunable(4, [0, 28, 1], 'day'),
  levelsAhead: tunable(3, [0, 40, 1], 'unsolved levels open'),
});
