/** What others may use of `renown`. */
export { earnRenown } from './earn.ts';
export { hasReached, hooksEarned, rankNumberOf, rankOf, ranksOf, renownForStars, renownOf } from './queries.ts';
export { RENOWN } from './tuning.ts';
