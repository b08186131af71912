/** The numbers of `customers` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const CUSTOMERS = tuningTable('Customers', {
  firstDayVisitors: tunable(3, [0, 12, 1], 'customers'),
  extraVisitorEvery: tunable(3, [0, 14, 1], 'days'),
  mostVisitors: tunable(4, [0, 20, 1], 'customers'),
  surprises: tunable(1, [0, 20, 1], 'orders not on the board'),
  crowdLimit: tunable(4, [0, 6, 1], 'customers'),
  arrivalGap: tunable(9, [0, 60, 0.5], 's'),
  browseSeconds: tunable(1.5, [0, 20, 0.1], 's'),
  reactSeconds: tunable(1.8, [0, 10, 0.1], 's'),
  walkPace: tunable(1.3, [0, 5, 0.1], '×'),
  startingMood: tunable(60, [0, 100, 1], 'points'),
});
