/** The numbers of `ingredients` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const PRICES = tuningTable('Prices', {
  commonPrice: tunable(4, [0, 50, 1], 'coins'),
  uncommonPrice: tunable(18, [0, 200, 1], 'coins'),
  rarePrice: tunable(50, [0, 200, 1], 'coins'),
});
