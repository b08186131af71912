/** The numbers of `renown` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const RENOWN = tuningTable('Renown', {
  renownForOneStar: tunable(2, [0, 20, 1], '× the rank’s fame'),
  renownForTwoStars: tunable(4, [0, 20, 1], '× the rank’s fame'),
  renownForThreeStars: tunable(8, [0, 20, 1], '× the rank’s fame'),
});
