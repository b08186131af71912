/** The numbers of `supplier` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const DELIVERIES = tuningTable('Deliveries', {
  singlesOnSale: tunable(3, [0, 8, 1], 'kinds'),
  oddityChance: tunable(25, [0, 100, 5], '% after each bundle'),
  cratesDrawn: tunable(24, [0, 200, 1], 'sets'),
  cratesChecked: tunable(4, [0, 30, 1], 'sets'),
  kindsInHand: tunable(8, [0, 40, 1], 'kinds, and one more for each rank'),
  basketSize: tunable(6, [0, 20, 1], 'ingredients'),
  basketBelowPotency: tunable(6, [0, 30, 1], 'potency'),
});
