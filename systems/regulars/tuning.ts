/** The numbers of `regulars` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const REGULARS = tuningTable('Regulars', {
  friendFrom: tunable(65, [0, 100, 1], 'bond'),
  questFrom: tunable(48, [0, 100, 1], 'bond'),
  dislikeBelow: tunable(30, [0, 100, 1], 'bond'),
  startingBond: tunable(40, [0, 100, 1], 'bond'),
  bondForServing: tunable(3, [0, 50, 1], 'bond'),
  bondForFavourite: tunable(4, [0, 50, 1], 'bond'),
  bondForStrength: tunable(2, [0, 50, 1], 'bond'),
  bondForGoodMood: tunable(2, [0, 50, 1], 'bond'),
  goodMoodFrom: tunable(85, [0, 100, 1], 'points'),
  bondForAmends: tunable(12, [0, 50, 1], 'bond'),
  bondForLetDown: tunable(14, [0, 50, 1], 'bond lost'),
  bondForWrongPotion: tunable(4, [0, 50, 1], 'bond lost'),
  bondForNoRefund: tunable(4, [0, 50, 1], 'bond lost'),
  friendTip: tunable(15, [0, 100, 1], '%'),
  giftChance: tunable(15, [0, 100, 5], '%'),
  questGifts: tunable(1, [0, 10, 1], 'ingredients at a quest’s end'),
  refundShare: tunable(50, [0, 100, 5], '% of last sale'),
});
