/** The numbers of `charms` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const CHARMS = tuningTable('Charms', {
  inkPerCharm: tunable(1, [0, 10, 1], 'ink'),
  charmsKept: tunable(10, [0, 20, 1], 'charms'),
  charmsInDraft: tunable(3, [0, 5, 1], 'charms'),
  cauldronHooks: tunable(2, [0, 3, 1], 'charms'),
  roomHooks: tunable(2, [0, 3, 1], 'charms'),
  charmOrderChance: tunable(30, [0, 100, 5], '% a night'),
  charmOrdersAtOnce: tunable(2, [0, 6, 1], 'orders'),
  charmOrderDays: tunable(4, [0, 14, 1], 'days'),
  charmPay: tunable(35, [0, 500, 5], 'coins'),
  charmPayPerStrength: tunable(25, [0, 200, 5], 'coins'),
  bondForCharm: tunable(8, [0, 50, 1], 'bond'),
});
