/** Every number that is not a sheet's. The panel is generated from this table. */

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
  smokeSeconds: tunable('Brewing', 6, [0, 60, 1], 's'),
  smokeRadius: tunable('Brewing', 5, [0, 10, 0.1], 'm'),

  basePay: tunable('Pay', 8, [0, 100, 1], 'coins'),
  payPerPotency: tunable('Pay', 1.5, [0, 10, 0.1], 'coins'),
  fullRateUpTo: tunable('Pay', 2, [0, 10, 0.1], '× potency asked'),
  fullMoodTip: tunable('Pay', 30, [0, 100, 1], '%'),
  customerPurse: tunable('Pay', 300, [0, 2000, 10], 'coins'),

  firstDayVisitors: tunable('Customers', 3, [0, 12, 1], 'customers'),
  extraVisitorEvery: tunable('Customers', 2, [0, 14, 1], 'days'),
  mostVisitors: tunable('Customers', 6, [0, 20, 1], 'customers'),
  crowdLimit: tunable('Customers', 4, [0, 6, 1], 'customers'),
  arrivalGap: tunable('Customers', 9, [0, 60, 0.5], 's'),
  browseSeconds: tunable('Customers', 1.5, [0, 20, 0.1], 's'),
  reactSeconds: tunable('Customers', 1.8, [0, 10, 0.1], 's'),
  walkPace: tunable('Customers', 1.3, [0, 5, 0.1], '×'),
  startingMood: tunable('Customers', 60, [0, 100, 1], 'points'),

  simpleOrderShare: tunable('Orders', 50, [0, 100, 5], '% of best potency'),
  hardOrderShare: tunable('Orders', 75, [0, 100, 5], '% of best potency'),
  hardOrderChance: tunable('Orders', 25, [0, 100, 5], '%'),
  longestWait: tunable('Orders', 2, [0, 7, 1], 'days'),
  orderSearchBudget: tunable('Orders', 3000, [0, 50_000, 500], 'states'),

  oddityChance: tunable('Deliveries', 35, [0, 100, 5], '% after each pair'),
  ingredientRefund: tunable('Deliveries', 2, [0, 20, 1], 'coins'),
  basketSize: tunable('Deliveries', 6, [0, 20, 1], 'ingredients'),
  basketBelowPotency: tunable('Deliveries', 6, [0, 30, 1], 'potency'),
} as const satisfies Record<string, Tunable>;

export type TuningKey = keyof typeof TUNING;
export const TUNING_KEYS = Object.keys(TUNING) as TuningKey[];
