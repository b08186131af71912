/** A floor of the cellar, and the things on it. */
import type { FloorPlan, PlacedTrap } from '#components/cellar/floor-plan.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { attach, spawn } from '#components/entities.ts';
import type { AnyStore, Entity, RowOf, World } from '#components/world.ts';
import { spawnCreature, spawnUnderground } from './fighters.ts';

type Thing = 'Pot' | 'Loot' | 'WeaponStand' | 'Shrine' | 'Trap' | 'Projectile' | 'Cloud' | 'Casket';

export function spawnThing<Name extends Thing>(
  world: World,
  floor: Entity,
  at: Point,
  name: Name,
  row: RowOf<Name>,
): Entity {
  const thing = spawnUnderground(world, floor, at);
  attach<AnyStore>(world, thing, world.components[name], row);
  return thing;
}

export function spawnTrap(world: World, floor: Entity, { id, muzzle, ...plate }: PlacedTrap): Entity {
  return spawnThing(world, floor, plate, 'Trap', { id, muzzle, state: 'armed', ticksInState: 0 });
}

export function spawnFloor(world: World, run: Entity, plan: FloorPlan): Entity {
  const { Floor, Guardian } = world.components;
  const { creatures, depths } = world.content;
  const floor = spawn(world, run);
  attach(world, floor, Floor, plan);
  for (const pot of plan.pots) spawnThing(world, floor, pot, 'Pot', { holds: pot.holds });
  for (const loot of plan.loot) spawnThing(world, floor, loot, 'Loot', { id: loot.id, age: 0 });
  for (const stand of plan.weapons) spawnThing(world, floor, stand, 'WeaponStand', { id: stand.id });
  for (const shrine of plan.shrines) spawnThing(world, floor, shrine, 'Shrine', { id: shrine.id, isSpent: false });
  if (plan.casket) spawnThing(world, floor, plan.casket, 'Casket', {});
  for (const trap of plan.traps) spawnTrap(world, floor, trap);
  for (const placed of plan.creatures) {
    const creature = spawnCreature(world, floor, rowOf(creatures, placed.id), placed);
    if (placed.id === rowOf(depths, String(plan.depth)).guardian) attach(world, creature, Guardian, {});
  }
  return floor;
}
