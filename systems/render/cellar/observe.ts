/** The only place where the cellar's picture reads the world. */
import { MathUtils } from 'three';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { TICK_SECONDS } from '#components/core/time.ts';
import { each, has, only, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import { floorOf, isLiftLocked } from '#systems/cellar/index.ts';
import { statusesOn, vitalityShare } from '#systems/statuses/index.ts';
import type { CellarState, Seen, SeenAttack, SeenFighter, SeenRide } from './scene-state.ts';

/** Anything that moves further than this in a tick was put there, and is not blended. */
const LONGEST_STEP = 2;

const headingOf = ({ x, z }: Point) => Math.atan2(x, z);

interface Timed {
  readonly ticks: readonly number[];
  readonly length: readonly number[];
}

function progressOf({ ticks, length }: Timed, entity: Entity, blend: number): number {
  return Math.min(1, (ticks[entity] + blend) / Math.max(1, length[entity]));
}

function see(world: World, entity: Entity, blend: number): Seen {
  const { x, z, previousX, previousZ } = read(world.components.Position, entity);
  const share = Math.hypot(x - previousX, z - previousZ) > LONGEST_STEP ? 1 : blend;
  return {
    serial: serialOf(world, entity),
    x: MathUtils.lerp(previousX, x, share),
    z: MathUtils.lerp(previousZ, z, share),
  };
}

function seeAttack(world: World, fighter: Entity, blend: number): SeenAttack | null {
  const { Attack, Skills } = world.components;
  if (!has(world, fighter, Attack)) return null;
  const { id, role, index, stage } = read(Attack, fighter);
  const flavor = role === 'skill' && Skills.known[fighter][index]?.flavor;
  const def = rowOf(world.content.attacks, id);
  return {
    def,
    role,
    index,
    stage,
    progress: progressOf(Attack, fighter, blend),
    colour: flavor ? STUFF_COLOURS[flavor] : null,
  };
}

function seeFighter(world: World, fighter: Entity, blend: number): SeenFighter {
  const { Body, Creature, Fainting, Falling, Guardian, Keeper, Roll, Stagger, Status } = world.components;
  const { creatures, weapons } = world.content;
  const isKeeper = has(world, fighter, Keeper);
  const during = (state: typeof Roll) => (has(world, fighter, state) ? progressOf(state, fighter, blend) : null);
  return {
    ...see(world, fighter, blend),
    look: isKeeper ? 'keeper' : rowOf(creatures, Creature.id[fighter]).look,
    weapon: isKeeper ? rowOf(weapons, Keeper.weapon[fighter]).look : null,
    isGuardian: has(world, fighter, Guardian),
    radius: Body.radius[fighter],
    heading: headingOf(Body.facing[fighter]),
    speed: Math.hypot(Body.velocity[fighter].x, Body.velocity[fighter].z),
    health: vitalityShare(world, fighter),
    statuses: statusesOn(world, fighter).map((status) => Status.id[status]),
    attack: seeAttack(world, fighter, blend),
    roll: during(Roll),
    stagger: during(Stagger),
    fall: during(Falling),
    faint: during(Fainting),
  };
}

function seeRide(world: World, blend: number): SeenRide | null {
  const { Ride, Run } = world.components;
  const run = only(world, Run);
  if (!has(world, run, Ride)) return null;
  return {
    direction: Ride.direction[run],
    progress: progressOf(Ride, run, blend),
    isLeaving: Run.depth[run] !== Ride.to[run],
  };
}

export function observeCellar(world: World, frameBlend: number): CellarState {
  const { Creature, Floor, HitStop, Keeper, Loot, Pot, Projectile, Shrine, Trap, Underground, WeaponStand, Zone } =
    world.components;
  const { attacks, loot, projectiles, shrines, traps, weapons } = world.content;
  const isHitStopped = each(world, HitStop).length > 0;
  // Ticks go by in a hit-stop, and blending through each of them would make the frozen fight tremble.
  const blend = isHitStopped ? 1 : frameBlend;
  const seeAll = <More>(entities: readonly Entity[], more: (entity: Entity) => More) =>
    entities.map((entity) => ({ ...see(world, entity, blend), ...more(entity) }));
  const floor = floorOf(world);
  return {
    floor: floor === undefined ? null : read(Floor, floor),
    ride: seeRide(world, frameBlend),
    isLiftLocked: isLiftLocked(world),
    isHitStopped,
    keeper: seeFighter(world, only(world, Keeper), blend),
    creatures: each(world, Creature).map((creature) => seeFighter(world, creature, blend)),
    caskets: each(world, world.components.Casket).map((casket) => see(world, casket, blend)),
    pots: each(world, Pot).map((pot) => see(world, pot, blend)),
    loot: seeAll(each(world, Loot), (item) => ({
      def: rowOf(loot, Loot.id[item]),
      seconds: (Loot.age[item] + blend) * TICK_SECONDS,
    })),
    stands: seeAll(each(world, WeaponStand), (stand) => ({ look: rowOf(weapons, WeaponStand.id[stand]).look })),
    shrines: seeAll(each(world, Shrine), (shrine) => ({
      ...read(Shrine, shrine),
      colour: rowOf(shrines, Shrine.id[shrine]).colour,
    })),
    traps: seeAll(each(world, Trap), (trap) => ({
      ...read(Trap, trap),
      def: rowOf(traps, Trap.id[trap]),
      secondsInState: (Trap.ticksInState[trap] + blend) * TICK_SECONDS,
    })),
    clouds: seeAll(each(world, Zone, Underground), (zone) => ({
      radius: Zone.radius[zone],
      secondsLeft: (Zone.ticksLeft[zone] ?? Infinity) * TICK_SECONDS,
    })),
    projectiles: seeAll(each(world, Projectile), (shot) => {
      const { id, heading, flavor } = read(Projectile, shot);
      const def = rowOf(projectiles, id);
      return { def, heading: headingOf(heading), colour: flavor ? STUFF_COLOURS[flavor] : def.colour };
    }),
    attackOf: (id) => rowOf(attacks, id),
    projectileOf: (id) => rowOf(projectiles, id),
  };
}
