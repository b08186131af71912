/** The numbers of `market` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const MARKET = tuningTable('Market week', {
  firstQuota: tunable(6, [0, 15, 1], 'stars on day 1'),
  quotaRise: tunable(0.5, [0, 3, 0.1], 'stars more each day'),
  twistEvery: tunable(2, [0, 7, 1], 'days, from day 1'),
});
