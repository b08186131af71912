/** The numbers of `orders` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const PAY = tuningTable('Pay', {
  payPerPotency: tunable(1.1, [0, 10, 0.1], 'coins'),
  fullRateUpTo: tunable(2, [0, 10, 0.1], '× potency asked'),
  payPerStar: tunable(30, [0, 200, 5], '% of the base price'),
  payPerQueuer: tunable(8, [0, 50, 1], '% for each visitor past extraOrders'),
  fullMoodTip: tunable(30, [0, 100, 1], '%'),
  customerPurse: tunable(2000, [0, 5000, 50], 'coins'),
});

export const ORDERS = tuningTable('Orders', {
  firstDayPotency: tunable(6, [0, 30, 1], 'potency'),
  potencyPerDay: tunable(0.4, [0, 3, 0.05], 'potency'),
  potencySpread: tunable(20, [0, 90, 5], '% either way'),
  recordSway: tunable(25, [0, 90, 5], '% either way'),
  harderOrderRise: tunable(30, [0, 200, 5], '% potency'),
  laterOrderRise: tunable(20, [0, 200, 5], '% potency'),
  mostOrderShare: tunable(80, [0, 100, 5], '% of best potency'),
  hardOrderChance: tunable(15, [0, 100, 5], '%'),
  beyondShelfChance: tunable(40, [0, 100, 1], '% of walk-ins try'),
  favouriteChance: tunable(25, [0, 100, 5], '%'),
  extraWishEvery: tunable(7, [0, 28, 1], 'days'),
  extraWishChance: tunable(45, [0, 100, 5], '%'),
  wishesRested: tunable(4, [0, 12, 1], 'latest wishes'),
  extraOrders: tunable(1, [0, 10, 1], 'a day, from upgrades and charms'),
  longestWait: tunable(2, [0, 7, 1], 'days'),
  orderSearchBudget: tunable(1500, [0, 50_000, 500], 'states'),
  crateSearchBudget: tunable(4000, [0, 100_000, 500], 'states'),
});

export const MARKS = tuningTable('Marks', {
  firstMarkAtMost: tunable(75, [0, 100, 5], '% of the second'),
  secondMarkHeight: tunable(100, [0, 300, 5], '% of the rank’s'),
  thirdMarkHeight: tunable(100, [0, 300, 5], '% of the rank’s'),
});
