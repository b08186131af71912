/** Reads about those who fight. */
import type { Skill } from '#components/cellar-fight.ts';
import type { Side } from '#components/cellar/controls.ts';
import type { Terrain } from '#components/cellar/floor-plan.ts';
import type { AttackDef, CreatureDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import { each, has, only, serialOf } from '#components/entities.ts';
import { FULL_PERCENT, type Stat } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import type { Disc } from './rules/hit-areas.ts';
import { isZero } from './rules/vectors.ts';
import { FIGHTING } from './tuning.ts';

export const POT_RADIUS = 0.35;

export function terrainOf(world: World): Terrain {
  const { Floor } = world.components;
  return Floor.terrain[only(world, Floor)];
}

export const creatureDef = (world: World, creature: Entity): CreatureDef =>
  rowOf(world.content.creatures, world.components.Creature.id[creature]);

/** The row of the attack that they are making, if any. */
export function attackOf(world: World, fighter: Entity): AttackDef | undefined {
  const { Attack } = world.components;
  return has(world, fighter, Attack) ? rowOf(world.content.attacks, Attack.id[fighter]) : undefined;
}

export function isStriking(world: World, fighter: Entity): boolean {
  const { Attack } = world.components;
  return has(world, fighter, Attack) && Attack.stage[fighter] === 'strike';
}

/** Neither falling nor fainted. */
export function isStanding(world: World, fighter: Entity): boolean {
  const { Falling, Fainting } = world.components;
  return !has(world, fighter, Falling) && !has(world, fighter, Fainting);
}

export const standingFighters = (world: World): Entity[] =>
  each(world, world.components.Body).filter((fighter) => isStanding(world, fighter));

export const foesOf = (world: World, side: Side): Entity[] =>
  standingFighters(world).filter((fighter) => world.components.Body.side[fighter] !== side);

/** Asleep or dazed: unable to move or to act. A guardian is only slowed, or one daze after another would beat it. */
export const isHelpless = (world: World, fighter: Entity): boolean =>
  statOf(world, fighter, 'attackSpeed') === 0 && !has(world, fighter, world.components.Guardian);

export const isUntouchable = (world: World, fighter: Entity): boolean =>
  statOf(world, fighter, 'resistance') >= FULL_PERCENT;

/** Who does something and where, for an event. */
export const actorOf = (world: World, fighter: Entity) => ({
  who: serialOf(world, fighter),
  at: positionOf(world, fighter),
});

/** Of a fighter or a pot. */
export function discOf(world: World, entity: Entity): Disc {
  const { Body } = world.components;
  const { x, z } = positionOf(world, entity);
  return { x, z, radius: has(world, entity, Body) ? Body.radius[entity] : POT_RADIUS };
}

/** The share of their speed that their load leaves them. */
export function speedUnderLoad(world: World, fighter: Entity): number {
  const halving = tuned(world, FIGHTING.halfSpeedWeight);
  return halving > 0 ? halving / (halving + statOf(world, fighter, 'weight')) : 1;
}

/** A stat in percent, as a factor. */
export const factorOf = (world: World, fighter: Entity, stat: Stat): number =>
  statOf(world, fighter, stat) / FULL_PERCENT;

/** The spell, ability or creature's attack that they are in the middle of. */
export function skillInUse(world: World, fighter: Entity): Skill | null {
  const { Attack, Skills } = world.components;
  return Attack.role[fighter] === 'skill' ? (Skills.known[fighter].at(Attack.index[fighter]) ?? null) : null;
}

/**
 * Whether they stop at a pit's edge. A creature does, unless it is thrown or has thrown itself; a guardian always.
 * The keeper walks where the player says, but no swing of theirs carries them over.
 */
export function mindsPits(world: World, fighter: Entity): boolean {
  const { Body, Keeper, Guardian, Attack, Roll } = world.components;
  if (has(world, fighter, Guardian)) return true;
  if (Body.flies[fighter] || has(world, fighter, Roll) || !isZero(Body.shove[fighter])) return false;
  return has(world, fighter, Keeper) ? has(world, fighter, Attack) : !isStriking(world, fighter);
}

/** Tells the things of a run apart. It is counted from the run, so that nothing spawned upstairs changes a fight. */
export const numberInRun = (world: World, entity: Entity): number =>
  serialOf(world, entity) - serialOf(world, only(world, world.components.Run));
