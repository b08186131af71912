/** The numbers of `charms` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';
import { MOST_HOOKS } from '#components/charms/rows.ts';

export const CHARMS = tuningTable('Charms', {
  inkPerCharm: tunable(1, [0, 10, 1], 'ink'),
  charmsKept: tunable(16, [0, 40, 1], 'charms'),
  cauldronHooks: tunable(0, [0, MOST_HOOKS, 1], 'besides those of ranks'),
  roomHooks: tunable(2, [0, 3, 1], 'charms'),
  mostGrowth: tunable(30, [0, 100, 1], 'times'),
  charmsInDraft: tunable(3, [0, 5, 1], 'charms'),
  commonCharmWeight: tunable(10, [0, 20, 1], 'in drafts and on sale'),
  uncommonCharmWeight: tunable(10, [0, 20, 1], 'in drafts and on sale'),
  rareCharmWeight: tunable(2, [0, 20, 1], 'for each rank above the second'),
  rankCharm: tunable(1, [1, 6, 1], 'strength'),
  giftCharm: tunable(3, [1, 6, 1], 'strength'),
  charmSaleDay: tunable(9, [0, 28, 1], 'day'),
  charmsOnSale: tunable(2, [0, 5, 1], 'charms'),
  charmSaleDays: tunable(3, [0, 14, 1], 'days until they change'),
  commonCharmPrice: tunable(260, [0, 3000, 10], 'coins'),
  uncommonCharmPrice: tunable(480, [0, 3000, 10], 'coins'),
  rareCharmPrice: tunable(900, [0, 3000, 10], 'coins'),
  charmResale: tunable(8, [0, 100, 1], '% of the price'),
  resalePerStrength: tunable(5, [0, 100, 1], 'coins'),
  charmOrderChance: tunable(30, [0, 100, 5], '% a night'),
  charmOrdersAtOnce: tunable(2, [0, 6, 1], 'orders'),
  charmOrderDays: tunable(4, [0, 14, 1], 'days'),
  charmPay: tunable(35, [0, 500, 5], 'coins'),
  charmPayPerStrength: tunable(25, [0, 200, 5], 'coins'),
  bondForCharm: tunable(8, [0, 50, 1], 'bond'),
});
