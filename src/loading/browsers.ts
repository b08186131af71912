/**
 * The oldest browsers that run the game, which the build also compiles for. Chrome is held by `color-mix()`, Firefox by
 * `:has()` and Safari by `checkVisibility()`.
 */
export const OLDEST_BROWSERS = { chrome: '111', edge: '111', firefox: '121', safari: '17.4', ios: '17.4' };
