/** The numbers of `brewing` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const BREWING = tuningTable('Brewing', {
  cauldronCapacity: tunable(4, [0, 12, 1], 'ingredients'),
  rackSize: tunable(8, [0, 8, 1], 'bottles'),
  steepingGain: tunable(2, [0, 10, 1], 'potency an ingredient'),
  recipesKept: tunable(24, [0, 60, 1], 'recipes'),
  smokeSeconds: tunable(6, [0, 60, 1], 's'),
  smokeRadius: tunable(5, [0, 10, 0.1], 'm'),
});
