/** The measures that the models and their animations must agree on. */
import type { Triple } from '#render/kit/model.ts';

/** The shaft repeats after this many metres. */
export const SHAFT_LENGTH = 3;

export const SHARDS_A_ROW = 5;

/**
 * A pot, in the rows along which it breaks, from the foot up.
 * A profile is radius, height, radius, height, ...; `middle` is that of the row's front shard.
 */
export const SHARD_ROWS: readonly { readonly profile: readonly number[]; readonly middle: Triple }[] = [
  { profile: [0.18, 0, 0.29, 0.11, 0.35, 0.26], middle: [0, 0.13, 0.24] },
  { profile: [0.35, 0.26, 0.36, 0.39, 0.3, 0.52], middle: [0, 0.39, 0.3] },
  { profile: [0.3, 0.52, 0.17, 0.63, 0.2, 0.74], middle: [0, 0.63, 0.19] },
];
