/** Reads about the cellar that the shop needs too. */
import { LIFT_REACH } from '#components/cellar/floor-plan.ts';
import { each, read } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { hasOpened, positionOf, shopOf, tuned } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { CELLAR } from './tuning.ts';

const NEVER_BEEN_DOWN: RowOf<'CellarRecord'> = { runs: 0, lastRunDay: 0, deepest: 0, prayers: {}, errandsDone: [] };

/** Sheets without depths have no cellar. */
export function isCellarOpen(world: World): boolean {
  return world.content.depths.size > 0 && hasOpened(world, 'cellar', tuned(world, CELLAR.cellarDay));
}

export const runOf = (world: World): Entity | undefined => each(world, world.components.Run)[0];

export const isDelving = (world: World): boolean => runOf(world) !== undefined;

/** The keeper as a fighter, who exists only during a run. */
export const keeperOf = (world: World): Entity | undefined => each(world, world.components.Keeper)[0];

export const floorOf = (world: World): Entity | undefined => each(world, world.components.Floor)[0];

export const isRiding = (world: World): boolean => each(world, world.components.Ride).length > 0;

/** On a floor, and with time running. */
export const isFighting = (world: World): boolean =>
  isDelving(world) && !isRiding(world) && each(world, world.components.HitStop).length === 0;

export const isLiftLocked = (world: World): boolean => each(world, world.components.Guardian).length > 0;

export function recordOf(world: World): RowOf<'CellarRecord'> {
  const record = each(world, world.components.CellarRecord).at(0);
  return record === undefined ? NEVER_BEEN_DOWN : read(world.components.CellarRecord, record);
}

export function prayersAt(world: World, shrine: string): number {
  const { prayers } = recordOf(world);
  return Object.hasOwn(prayers, shrine) ? prayers[shrine] : 0;
}

/** Riding one down, or near one that can move. */
export function isAtLift(world: World): boolean {
  const { Floor, Ride } = world.components;
  const [ride] = each(world, Ride);
  if (ride !== undefined) return Ride.direction[ride] === 'down';
  const [floor, keeper] = [floorOf(world), keeperOf(world)];
  if (floor === undefined || keeper === undefined) return false;
  const lifts = isLiftLocked(world) ? [Floor.start[floor]] : [Floor.start[floor], Floor.lift[floor]];
  return lifts.some((lift) => distance(lift, positionOf(world, keeper)) <= LIFT_REACH);
}

/** The nearest shrine, weapon or casket that `use` would reach now. */
export function usableNear(world: World, keeper: Entity): Entity | undefined {
  const { Shrine, WeaponStand, Casket } = world.components;
  const shrines = each(world, Shrine).filter((shrine) => !Shrine.isSpent[shrine]);
  const gapTo = (thing: Entity) => distance(positionOf(world, thing), positionOf(world, keeper));
  const inReach = [...shrines, ...each(world, WeaponStand), ...each(world, Casket)].filter(
    (thing) => gapTo(thing) <= tuned(world, CELLAR.useReach),
  );
  return inReach.sort((first, second) => gapTo(first) - gapTo(second)).at(0);
}

/** The extra ingredients that come up with a haul or a forager's basket. */
export const haulBonusOf = (world: World): number => Math.floor(statOf(world, shopOf(world), 'haulBonus'));

/** Whether the forager goes deep enough to find it. */
export function isForaged(world: World, id: string): boolean {
  return (world.content.loot.get(id)?.depth ?? 0) <= tuned(world, CELLAR.foragerDepth);
}
