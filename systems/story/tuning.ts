/** The numbers of `story` that are no sheet's. */
import { tunable, tuningTable } from '#systems/core/index.ts';

export const STORY = tuningTable('Story', {
  morningScenes: tunable(1, [0, 5, 1], 'scenes'),
  eveningScenes: tunable(2, [0, 5, 1], 'scenes'),
  outcomeWishChance: tunable(60, [0, 100, 5], '% of later orders'),
});
