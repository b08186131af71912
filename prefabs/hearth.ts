/** The hearth on its first morning, towers, and remedies on them. */
import type { Socket } from '#components/data/hearth.ts';
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';

export function kindleHearth(world: World, shop: Entity, day: number): void {
  const { Hearth, Practice, Diary } = world.components;
  attach(world, shop, Hearth, { day, gloom: 0, isTended: false, hand: [], granted: [], sweetheart: '' });
  const paths = { rest: 0, clarity: 0, company: 0, wonder: 0 };
  attach(world, shop, Practice, { experience: 0, paths, uses: {}, skills: [] });
  attach(world, shop, Diary, { entries: [], lastReview: day });
}

function spawnTower(world: World, socket: Socket): Entity {
  const tower = spawn(world);
  attach(world, tower, world.components.Tower, socket);
  return tower;
}

export function spawnMainstay(world: World, socket: Socket, row: RowOf<'Mainstay'>): Entity {
  const tower = spawnTower(world, socket);
  attach(world, tower, world.components.Mainstay, row);
  return tower;
}

export function spawnHappening(world: World, socket: Socket, id: string): Entity {
  const tower = spawnTower(world, socket);
  attach(world, tower, world.components.Happening, { id });
  return tower;
}

export function spawnRemedy(world: World, tower: Entity, id: string): Entity {
  const remedy = spawn(world, tower);
  attach(world, remedy, world.components.Remedy, { id, isHabit: false });
  return remedy;
}
