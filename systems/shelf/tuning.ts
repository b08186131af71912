/** The numbers of `shelf` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const SHELF = tuningTable('Shelf', {
  shelfSpace: tunable(12, [0, 100, 1], 'ingredients'),
});
