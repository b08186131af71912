/** The numbers that buffs can change, and the signals that statuses can hear. */

/**
 * maxVitality: the top of the mood scale. resistance: percent of harm ignored. walkSpeed: metres a second.
 * pay: percent of a potion's price that its seller gets. capacity: extra ingredients that a cauldron holds.
 */
export const STATS = ['maxVitality', 'resistance', 'walkSpeed', 'pay', 'capacity'] as const;
export type Stat = (typeof STATS)[number];
export type StatValues = Readonly<Record<Stat, number>>;

export const SIGNALS = ['brewed', 'fired', 'served', 'hit'] as const;
export type Signal = (typeof SIGNALS)[number];

export const FULL_PERCENT = 100;

export const DEFAULT_STATS: StatValues = {
  maxVitality: 100,
  resistance: 0,
  walkSpeed: 0,
  pay: FULL_PERCENT,
  capacity: 0,
};
