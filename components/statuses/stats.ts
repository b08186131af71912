/** The numbers that buffs can change, and the signals that statuses can hear. */

export const STATS = [
  /** The top of the mood scale. */
  'maxVitality',
  /** Percent of harm ignored. */
  'resistance',
  /** Metres a second. */
  'walkSpeed',
  /** Percent of a potion's price that the shop gets. */
  'pay',
  /** Percents too: of the day's walk-ins, of the mood in which they arrive, and of what the bond with them gains. */
  'footfall',
  'firstImpression',
  'rapport',
  /** Percent of healing that takes. */
  'healing',
  // A fighter's. Speeds are metres a second.
  'rollSpeed',
  'weight',
  'maxMana',
  /** Points a second. */
  'manaRegen',
  // A fighter's, in percent. With no attack speed one is helpless.
  'attackSpeed',
  'meleeDamage',
  'firstBlow',
  'lastBlow',
  'spellDamage',
  'spellCost',
  // The rest add to what the tuning table gives a shop.
  'tip',
  'capacity',
  'shelfSpace',
  'coldSpace',
  'visitors',
  /** Potency that each ingredient gains in the steeping pot. */
  'steeping',
  /** What one planter, hive or log grows as the shop opens. */
  'growth',
  /** Of a charm as it is sealed. */
  'charmStrength',
  /** Ingredients that come up with each haul from the cellar. */
  'haulBonus',
] as const;
export type Stat = (typeof STATS)[number];
export type StatValues = Readonly<Record<Stat, number>>;

export const SIGNALS = ['brewed', 'fired', 'served', 'hit', 'cast', 'rolled'] as const;
export type Signal = (typeof SIGNALS)[number];

export const FULL_PERCENT = 100;

export const DEFAULT_STATS: StatValues = {
  maxVitality: 100,
  resistance: 0,
  walkSpeed: 0,
  pay: FULL_PERCENT,
  footfall: FULL_PERCENT,
  firstImpression: FULL_PERCENT,
  rapport: FULL_PERCENT,
  healing: FULL_PERCENT,
  rollSpeed: 0,
  weight: 0,
  maxMana: 0,
  manaRegen: 0,
  attackSpeed: FULL_PERCENT,
  meleeDamage: FULL_PERCENT,
  firstBlow: FULL_PERCENT,
  lastBlow: FULL_PERCENT,
  spellDamage: FULL_PERCENT,
  spellCost: FULL_PERCENT,
  tip: 0,
  capacity: 0,
  shelfSpace: 0,
  coldSpace: 0,
  visitors: 0,
  steeping: 0,
  growth: 0,
  charmStrength: 0,
  haulBonus: 0,
};
