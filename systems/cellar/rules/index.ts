/** The rules of `cellar` that others may use. None of them needs a world. */
export { floorSeed, planFloor } from './generate/plan-floor.ts';
export { covers, rangeOf } from './hit-areas.ts';
export { findPath, restOfPath } from './paths.ts';
export { type Spell, spellFor } from './spells.ts';
export { canSee, canWalk, nearestGround, NEIGHBOURS, tileAt, tilesOf } from './terrain.ts';
export { dot, FULL_TURN, headingTo, plus, times, turned, ZERO } from './vectors.ts';
