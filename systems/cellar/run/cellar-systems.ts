/** The cellar's systems, by name. The page loads them only for a run; their order is in the schedule. */
export { actOnIntents } from './act-on-intents.ts';
export { changePhases, faint } from './answer-wounds.ts';
export { advanceAttacks } from './attacks.ts';
export { bumpPots, jostle } from './collide.ts';
export { countHitStop, recover } from './count-down.ts';
export { fallIntoPits } from './fall-into-pits.ts';
export { flyProjectiles } from './fly-projectiles.ts';
export { gatherLoot } from './gather-loot.ts';
export { boardLift, rideLift } from './lift.ts';
export { moveBodies } from './move-bodies.ts';
export { rememberPlaces } from './place.ts';
export { springTraps } from './spring-traps.ts';
export { steerCreatures } from './steer-creatures.ts';
