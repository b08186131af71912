/** The numbers of `pantry`. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const PANTRY = tuningTable('Pantry', {
  counterPlaces: tunable(12, [1, 40, 1], 'kinds'),
  counterSearchBudget: tunable(1500, [0, 20_000, 100], 'states'),
});
