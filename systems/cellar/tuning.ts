/** The numbers of `cellar` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const CELLAR = tuningTable('Cellar', {
  cellarDay: tunable(10, [0, 28, 1], 'day'),
  rideSeconds: tunable(3.5, [0, 10, 0.1], 's'),
  ascentSeconds: tunable(2, [0, 10, 0.1], 's'),
  keptOnFainting: tunable(50, [0, 100, 5], '% of the haul'),
  potsWithLoot: tunable(18, [0, 100, 1], '%'),
  lootPerFloor: tunable(1, [0, 10, 1], 'finds in the open'),
  lootMagnet: tunable(1.8, [0, 6, 0.1], 'm'),
  useReach: tunable(1.8, [0, 5, 0.1], 'm'),
  fallDamage: tunable(8, [0, 100, 1], 'points'),
  casketDays: tunable(6, [0, 28, 1], 'days until the next'),
  foragerDepth: tunable(2, [0, 10, 1], 'floors'),
  errandsAtOnce: tunable(2, [0, 8, 1], 'errands'),
  bondForErrand: tunable(10, [0, 50, 1], 'bond'),
});

export const FIGHTING = tuningTable('Fighting', {
  keeperVitality: tunable(100, [0, 500, 5], 'points'),
  runSpeed: tunable(5.4, [0, 12, 0.1], 'm/s'),
  acceleration: tunable(55, [0, 200, 1], 'm/s²'),
  halfSpeedWeight: tunable(170, [0, 500, 5], 'weight'),
  rollSpeed: tunable(9.5, [0, 20, 0.1], 'm/s'),
  rollSeconds: tunable(0.43, [0, 2, 0.01], 's'),
  rollSafeShare: tunable(80, [0, 100, 5], '% of a roll'),
  inputBuffer: tunable(0.3, [0, 1, 0.01], 's'),
  comboWindow: tunable(0.45, [0, 2, 0.05], 's'),
  aimAssist: tunable(50, [0, 180, 5], '° either way'),
  lightHitStop: tunable(0.06, [0, 0.5, 0.01], 's'),
  heavyHitStop: tunable(0.13, [0, 0.5, 0.01], 's'),
  knockBack: tunable(1, [0, 4, 0.1], '×'),
  staggerSeconds: tunable(0.3, [0, 2, 0.05], 's'),
  noticeRange: tunable(7, [0, 30, 0.5], 'm'),
  attackersAtOnce: tunable(2, [0, 10, 1], 'creatures'),
  keeperMana: tunable(100, [0, 500, 5], 'points'),
  manaRegen: tunable(4, [0, 50, 0.5], 'points a second'),
  weakestSpell: tunable(60, [0, 300, 5], '% power'),
  spellPerPotency: tunable(1.5, [0, 20, 0.5], '% power'),
  strongestSpell: tunable(200, [0, 1000, 10], '% power'),
});
