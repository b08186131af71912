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

  cellarDay: tunable('Cellar', 10, [0, 28, 1], 'day'),
  rideSeconds: tunable('Cellar', 3.5, [0, 10, 0.1], 's'),
  ascentSeconds: tunable('Cellar', 2, [0, 10, 0.1], 's'),
  keptOnFainting: tunable('Cellar', 50, [0, 100, 5], '% of the haul'),
  potsWithLoot: tunable('Cellar', 22, [0, 100, 1], '%'),
  lootPerFloor: tunable('Cellar', 2, [0, 10, 1], 'finds in the open'),
  lootMagnet: tunable('Cellar', 1.8, [0, 6, 0.1], 'm'),
  useReach: tunable('Cellar', 1.8, [0, 5, 0.1], 'm'),
  fallDamage: tunable('Cellar', 8, [0, 100, 1], 'points'),
  errandsAtOnce: tunable('Cellar', 2, [0, 8, 1], 'errands'),
  bondForErrand: tunable('Cellar', 10, [0, 50, 1], 'bond'),

  keeperVitality: tunable('Fighting', 100, [0, 500, 5], 'points'),
  runSpeed: tunable('Fighting', 5.4, [0, 12, 0.1], 'm/s'),
  acceleration: tunable('Fighting', 55, [0, 200, 1], 'm/s²'),
  halfSpeedWeight: tunable('Fighting', 170, [0, 500, 5], 'weight'),
  rollSpeed: tunable('Fighting', 9.5, [0, 20, 0.1], 'm/s'),
  rollSeconds: tunable('Fighting', 0.43, [0, 2, 0.01], 's'),
  rollSafeShare: tunable('Fighting', 80, [0, 100, 5], '% of a roll'),
  inputBuffer: tunable('Fighting', 0.3, [0, 1, 0.01], 's'),
  comboWindow: tunable('Fighting', 0.45, [0, 2, 0.05], 's'),
  aimAssist: tunable('Fighting', 50, [0, 180, 5], '° either way'),
  lightHitStop: tunable('Fighting', 0.06, [0, 0.5, 0.01], 's'),
  heavyHitStop: tunable('Fighting', 0.13, [0, 0.5, 0.01], 's'),
  knockBack: tunable('Fighting', 1, [0, 4, 0.1], '×'),
  staggerSeconds: tunable('Fighting', 0.3, [0, 2, 0.05], 's'),
  noticeRange: tunable('Fighting', 7, [0, 30, 0.5], 'm'),
  attackersAtOnce: tunable('Fighting', 2, [0, 10, 1], 'creatures'),
  keeperMana: tunable('Fighting', 100, [0, 500, 5], 'points'),
  manaRegen: tunable('Fighting', 4, [0, 50, 0.5], 'points a second'),
  weakestSpell: tunable('Fighting', 60, [0, 300, 5], '% power'),
  spellPerPotency: tunable('Fighting', 2.5, [0, 20, 0.5], '% power'),
  strongestSpell: tunable('Fighting', 220, [0, 1000, 10], '% power'),
} as const satisfies Record<string, Tunable>;

export type TuningKey = keyof typeof TUNING;
export const TUNING_KEYS = Object.keys(TUNING) as TuningKey[];
