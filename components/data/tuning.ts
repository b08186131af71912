/** The numbers of the game's balance that are not a sheet's. The panel is generated from this table. */

export interface Tunable {
  readonly group: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit: string;
}

function tunable(group: string, value: number, [min, max, step]: [number, number, number], unit: string): Tunable {
  return { group, value, min, max, step, unit };
}

export const TUNING = {
  cauldronCapacity: tunable('Brewing', 4, [0, 12, 1], 'ingredients'),
  rackSize: tunable('Brewing', 8, [0, 8, 1], 'bottles'),
  steepingGain: tunable('Brewing', 2, [0, 10, 1], 'potency an ingredient'),
  recipesKept: tunable('Brewing', 24, [0, 60, 1], 'recipes'),
  smokeSeconds: tunable('Brewing', 6, [0, 60, 1], 's'),
  smokeRadius: tunable('Brewing', 5, [0, 10, 0.1], 'm'),

  payPerPotency: tunable('Pay', 1.1, [0, 10, 0.1], 'coins'),
  fullRateUpTo: tunable('Pay', 2, [0, 10, 0.1], '× potency asked'),
  fullMoodTip: tunable('Pay', 30, [0, 100, 1], '%'),
  customerPurse: tunable('Pay', 2000, [0, 5000, 50], 'coins'),

  firstDayVisitors: tunable('Customers', 3, [0, 12, 1], 'customers'),
  extraVisitorEvery: tunable('Customers', 2, [0, 14, 1], 'days'),
  mostVisitors: tunable('Customers', 6, [0, 20, 1], 'customers'),
  crowdLimit: tunable('Customers', 4, [0, 6, 1], 'customers'),
  arrivalGap: tunable('Customers', 9, [0, 60, 0.5], 's'),
  browseSeconds: tunable('Customers', 1.5, [0, 20, 0.1], 's'),
  reactSeconds: tunable('Customers', 1.8, [0, 10, 0.1], 's'),
  walkPace: tunable('Customers', 1.3, [0, 5, 0.1], '×'),
  startingMood: tunable('Customers', 60, [0, 100, 1], 'points'),

  firstDayPotency: tunable('Orders', 6, [0, 30, 1], 'potency'),
  potencyPerDay: tunable('Orders', 0.4, [0, 3, 0.05], 'potency'),
  potencySpread: tunable('Orders', 20, [0, 90, 5], '% either way'),
  recordSway: tunable('Orders', 25, [0, 90, 5], '% either way'),
  harderOrderRise: tunable('Orders', 30, [0, 200, 5], '% potency'),
  laterOrderRise: tunable('Orders', 20, [0, 200, 5], '% potency'),
  mostOrderShare: tunable('Orders', 80, [0, 100, 5], '% of best potency'),
  hardOrderChance: tunable('Orders', 15, [0, 100, 5], '%'),
  beyondShelfChance: tunable('Orders', 17, [0, 100, 1], '% of walk-ins'),
  favouriteChance: tunable('Orders', 25, [0, 100, 5], '%'),
  extraWishEvery: tunable('Orders', 7, [0, 28, 1], 'days'),
  extraWishChance: tunable('Orders', 45, [0, 100, 5], '%'),
  wishesRested: tunable('Orders', 4, [0, 12, 1], 'latest wishes'),
  longestWait: tunable('Orders', 2, [0, 7, 1], 'days'),
  orderSearchBudget: tunable('Orders', 1500, [0, 50_000, 500], 'states'),

  friendFrom: tunable('Regulars', 65, [0, 100, 1], 'bond'),
  dislikeBelow: tunable('Regulars', 30, [0, 100, 1], 'bond'),
  startingBond: tunable('Regulars', 40, [0, 100, 1], 'bond'),
  bondForServing: tunable('Regulars', 3, [0, 50, 1], 'bond'),
  bondForFavourite: tunable('Regulars', 4, [0, 50, 1], 'bond'),
  bondForStrength: tunable('Regulars', 2, [0, 50, 1], 'bond'),
  strongFrom: tunable('Regulars', 1.5, [0, 5, 0.1], '× potency asked'),
  bondForGoodMood: tunable('Regulars', 2, [0, 50, 1], 'bond'),
  goodMoodFrom: tunable('Regulars', 85, [0, 100, 1], 'points'),
  bondForAmends: tunable('Regulars', 12, [0, 50, 1], 'bond'),
  bondForLetDown: tunable('Regulars', 14, [0, 50, 1], 'bond lost'),
  bondForWrongPotion: tunable('Regulars', 4, [0, 50, 1], 'bond lost'),
  bondForNoRefund: tunable('Regulars', 4, [0, 50, 1], 'bond lost'),
  friendTip: tunable('Regulars', 15, [0, 100, 1], '%'),
  giftChance: tunable('Regulars', 25, [0, 100, 5], '%'),
  questGifts: tunable('Regulars', 2, [0, 10, 1], 'ingredients'),
  refundShare: tunable('Regulars', 50, [0, 100, 5], '% of last sale'),
  festivalNotice: tunable('Regulars', 3, [0, 6, 1], 'days'),

  shelfSpace: tunable('Deliveries', 12, [0, 100, 1], 'ingredients'),
  singlesOnSale: tunable('Deliveries', 4, [0, 8, 1], 'kinds'),
  commonPrice: tunable('Deliveries', 4, [0, 50, 1], 'coins'),
  uncommonPrice: tunable('Deliveries', 7, [0, 50, 1], 'coins'),
  rarePrice: tunable('Deliveries', 13, [0, 50, 1], 'coins'),
  oddityChance: tunable('Deliveries', 25, [0, 100, 5], '% after each bundle'),
  cratesDrawn: tunable('Deliveries', 24, [0, 200, 1], 'sets'),
  cratesChecked: tunable('Deliveries', 4, [0, 30, 1], 'sets'),
  crateSearchBudget: tunable('Deliveries', 4000, [0, 100_000, 500], 'states'),
  kindsInHand: tunable('Deliveries', 10, [0, 40, 1], 'kinds'),
  basketSize: tunable('Deliveries', 6, [0, 20, 1], 'ingredients'),
  basketBelowPotency: tunable('Deliveries', 6, [0, 30, 1], 'potency'),

  deskDay: tunable('Talismans', 4, [0, 28, 1], 'day'),
  levelsAhead: tunable('Talismans', 3, [0, 40, 1], 'unsolved levels open'),
  inkPerCharm: tunable('Talismans', 1, [0, 10, 1], 'ink'),
  charmsKept: tunable('Talismans', 10, [0, 20, 1], 'charms'),
  cauldronHooks: tunable('Talismans', 2, [0, 3, 1], 'charms'),
  roomHooks: tunable('Talismans', 2, [0, 3, 1], 'charms'),
  charmOrderChance: tunable('Talismans', 30, [0, 100, 5], '% a night'),
  charmOrdersAtOnce: tunable('Talismans', 2, [0, 6, 1], 'orders'),
  charmOrderDays: tunable('Talismans', 4, [0, 14, 1], 'days'),
  charmPay: tunable('Talismans', 35, [0, 500, 5], 'coins'),
  charmPayPerStrength: tunable('Talismans', 25, [0, 200, 5], 'coins'),
  bondForCharm: tunable('Talismans', 8, [0, 50, 1], 'bond'),
} as const satisfies Record<string, Tunable>;

export type TuningKey = keyof typeof TUNING;
export const TUNING_KEYS = Object.keys(TUNING) as TuningKey[];
