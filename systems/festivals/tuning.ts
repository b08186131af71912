/** The numbers of `festivals` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const FESTIVALS = tuningTable('Festivals', {
  rivalInWeek1: tunable(33, [0, 999, 1], 'potency a potion'),
  rivalInWeek2: tunable(80, [0, 999, 1], 'potency a potion'),
  rivalInWeek3: tunable(135, [0, 999, 1], 'potency a potion'),
  rivalInWeek4: tunable(225, [0, 999, 1], 'potency a potion'),
  rivalGrowth: tunable(12, [0, 100, 1], 'potency a week after that'),
  rivalShare: tunable(100, [0, 300, 5], '% of all these'),
  guestStrength: tunable(55, [0, 100, 5], '% of the rival’s'),
  entrantSpread: tunable(10, [0, 50, 5], '% either way'),
  firstPosterDay: tunable(3, [1, 7, 1], 'day'),
  finaleCapacity: tunable(7, [0, 12, 1], 'ingredients'),
  finaleIngredients: tunable(6, [0, 12, 1], 'ingredients'),
  firstPrize: tunable(400, [0, 1000, 10], '% of the festival’s bonus'),
  secondPrize: tunable(250, [0, 1000, 10], '% of the festival’s bonus'),
  thirdPrize: tunable(150, [0, 1000, 10], '% of the festival’s bonus'),
  firstRenown: tunable(40, [0, 100, 1], '× the rank’s fame'),
  secondRenown: tunable(28, [0, 100, 1], '× the rank’s fame'),
  thirdRenown: tunable(18, [0, 100, 1], '× the rank’s fame'),
  firstCharm: tunable(4, [1, 6, 1], 'strength'),
  secondCharm: tunable(3, [1, 6, 1], 'strength'),
  thirdCharm: tunable(2, [1, 6, 1], 'strength'),
});
