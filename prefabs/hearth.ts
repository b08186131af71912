/** The hearth on its first morning, towers, and remedies on them. */
import { attach, spawn } from '#components/entities.ts';
import type { Socket } from '#components/hearth/shapes.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function spawnHearth(world: World, day: number): void {
  const hearth = spawn(world);
  const { Hearth, Practice, Diary } = world.components;
  attach(world, hearth, Hearth, { day, gloom: 0, isTended: false, hand: [], granted: [], sweetheart: '' });
  const paths = { rest: 0, clarity: 0, company: 0, wonder: 0 };
  attach(world, hearth, Practice, { experience: 0, paths, uses: {}, skills: [] });
  attach(world, hearth, Diary, { entries: [], lastReview: day });
}

function spawnTower(world: World, socket: Socket): Entity {
  const tower = spawn(world);
  attach(world, tower, world.components.Tower, socket);
  return tower;
}

export function spawnPermanentTower(world: World, socket: Socket, row: RowOf<'PermanentTower'>): Entity {
  const tower = spawnTower(world, socket);
  attach(world, tower, world.components.PermanentTower, row);
  return tower;
}

export function spawnEventTower(world: World, socket: Socket, id: string): Entity {
  const tower = spawnTower(world, socket);
  attach(world, tower, world.components.EventTower, { id });
  return tower;
}

export function spawnRemedy(world: World, tower: Entity, id: string): Entity {
  const remedy = spawn(world, tower);
  attach(world, remedy, world.components.Remedy, { id, isHabit: false });
  return remedy;
}
